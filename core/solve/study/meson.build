core_sources += examples_resource
core_sources += files(
  'compare.c',
  'examples.c',
  'heap.c',
  'settings.c',
)
