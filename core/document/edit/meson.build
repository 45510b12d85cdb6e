core_sources += files(
  'bands.c',
  'game.c',
  'lecture.c',
  'moves.c',
  'paint.c',
  'parameters.c',
  'private.c',
  'regions.c',
  'shape.c',
  'vectograms.c',
)
