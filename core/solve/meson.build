core_sources += files(
  'fold-lines.c',
  'fold-state.c',
  'fold.c',
  'frame.c',
  'graph.c',
  'kernels.c',
  'leaks.c',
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
  'spread-costs.c',
  'spread.c',
  'state-map.c',
)

subdir('backward')
subdir('fast')
subdir('chase')
subdir('chance')
