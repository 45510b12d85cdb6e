core_sources += files(
  'lecture.c',
  'scene.c',
  'spoilers.c',
  'view.c',
)
