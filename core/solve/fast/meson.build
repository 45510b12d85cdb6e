core_sources += files(
  'backward.c',
  'blocks.c',
  'fast.c',
  'flow.c',
  'prefault.c',
  'rays.c',
  'scanner.c',
  'wave.c',
)
