core_sources += files(
  'formula.c',
  'parser.c',
  'program-estimate.c',
  'program-lanes.c',
  'program.c',
  'respell.c',
)
