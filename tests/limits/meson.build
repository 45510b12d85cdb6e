unit_tests += {'limits': files('../figure/recorder.c', 'test-limits.c')}
