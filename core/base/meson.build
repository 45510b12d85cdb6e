core_sources += files(
  'crew.c',
  'error.c',
  'memory.c',
  'meter.c',
  'output.c',
  'overwrite.c',
  'parse.c',
  'runner.c',
  'sheets.c',
  'spelling.c',
  'stamp.c',
  'system.c',
)
