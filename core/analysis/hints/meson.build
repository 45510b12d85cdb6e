core_sources += files(
  'columns.c',
  'ends.c',
  'findings.c',
  'hints.c',
  'merge.c',
  'nodes.c',
)
