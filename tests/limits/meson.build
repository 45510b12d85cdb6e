unit_tests += {
  'limits': files('jobs.c', 'test-limits.c', '../figure/recorder.c'),
  'limits-tokens': files('jobs.c', 'test-tokens.c'),
}
