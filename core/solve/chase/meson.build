core_sources += files(
  'atlas.c',
  'chase.c',
  'exits.c',
  'fronts.c',
  'shifts.c',
  'tolls.c',
)
