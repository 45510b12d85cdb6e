core_sources += files(
  'lecture.c',
  'panels.c',
  'pieces.c',
  'scene.c',
  'spoilers.c',
  'view.c',
)
