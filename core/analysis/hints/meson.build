core_sources += files(
  'columns.c',
  'findings.c',
  'hints.c',
  'nodes.c',
)
