core_sources += files(
  'error.c',
  'formula-parser.c',
  'formula.c',
  'game.c',
  'program-estimate.c',
  'program.c',
  'spelling.c',
  'validate.c',
)
