core_sources += files(
  'spoilers.c',
  'view.c',
)
