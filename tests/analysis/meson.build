unit_tests += {
  'analysis': files(
    'analysis.c',
    'test-barrier.c',
    'test-book.c',
    'test-commands.c',
    'test-direct.c',
    'test-heap.c',
    'test-lengths.c',
    'test-line.c',
    'test-luck.c',
    'test-play.c',
    'test-rays.c',
  ),
}

unit_tests += {'analysis-threads': files('test-threads.c')}
