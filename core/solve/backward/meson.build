core_sources += files(
  'backward.c',
  'beams.c',
  'bits.c',
  'chain.c',
  'ground.c',
  'line.c',
  'mesh.c',
  'rays.c',
  'steps.c',
  'track.c',
)
