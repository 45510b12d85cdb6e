core_sources += files(
  'frame.c',
  'graph.c',
  'kernels.c',
  'margin.c',
  'memory.c',
  'optimal.c',
  'options.c',
  'plain.c',
  'solution.c',
  'solve.c',
)

subdir('fast')
subdir('analysis')
subdir('study')
