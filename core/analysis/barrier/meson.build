core_sources += files(
  'barrier.c',
  'direct.c',
  'exact.c',
  'piece.c',
  'skip.c',
  'trial.c',
)
