core_sources += files(
  'overlay.c',
  'settings.c',
  'sweep.c',
)
