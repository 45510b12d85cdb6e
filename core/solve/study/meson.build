core_sources += examples_resource
core_sources += files(
  'compare-words.c',
  'compare.c',
  'examples.c',
  'heap.c',
  'overlay.c',
  'plot.c',
  'settings.c',
  'sweep.c',
)
