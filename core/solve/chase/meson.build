core_sources += files(
  'atlas.c',
  'chase.c',
  'exits.c',
  'fronts.c',
  'tolls.c',
)
