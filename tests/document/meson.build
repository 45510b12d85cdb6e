unit_tests += {
  'document-history': files('common.c', 'test-history.c'),
  'document-lecture': files('common.c', 'test-lecture.c'),
  'document-release': files('test-release.c'),
  'document-sheets': files('common.c', 'test-sheets.c'),
  'document-showing': files('common.c', 'test-showing.c'),
  'document-store': files('common.c', 'test-store.c'),
  'document-talk': files('common.c', 'test-talk.c'),
  'document-threads': files('common.c', 'test-threads.c'),
  'document-tokens': files('common.c', 'test-tokens.c'),
}

bench_frames = executable('bench-frames', 'bench-frames.c', dependencies: support_dep)
