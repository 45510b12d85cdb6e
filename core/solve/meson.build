core_sources += files(
  'frame.c',
  'graph.c',
  'kernels.c',
  'margin.c',
  'memory.c',
  'options.c',
  'plain.c',
  'solution.c',
  'solve.c',
)

subdir('analysis')
subdir('study')
