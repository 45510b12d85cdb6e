core_sources += files(
  'compiler.c',
  'formula.c',
  'names.c',
  'operators.c',
  'parser.c',
  'program-estimate.c',
  'program-lanes.c',
  'program.c',
  'real-operators.c',
  'real.c',
  'respell.c',
  'table.c',
)
