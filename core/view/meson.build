core_sources += files(
  'curve.c',
  'lecture.c',
  'levels.c',
  'panels.c',
  'pieces.c',
  'scene.c',
  'spoilers.c',
  'view.c',
)
