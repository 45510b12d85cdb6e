core_sources += files(
  'frame.c',
  'graph.c',
  'kernels.c',
  'margin.c',
  'optimal.c',
  'outcomes.c',
  'plain.c',
  'solution.c',
  'solve.c',
  'state-map.c',
)

subdir('fast')
