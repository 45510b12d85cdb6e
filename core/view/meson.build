core_sources += files(
  'lecture.c',
  'panels.c',
  'scene.c',
  'spoilers.c',
  'view.c',
)
