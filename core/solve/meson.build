core_sources += files(
  'fold-lines.c',
  'fold-state.c',
  'fold.c',
  'frame.c',
  'graph-costs.c',
  'graph.c',
  'kernels.c',
  'lines.c',
  'margin.c',
  'optimal.c',
  'order.c',
  'outcomes.c',
  'plain.c',
  'queue.c',
  'ray-index.c',
  'solution.c',
  'solve.c',
  'state-map.c',
)

subdir('fast')
subdir('chase')
subdir('chance')
