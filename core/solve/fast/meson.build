core_sources += files(
  'backward.c',
  'blocks.c',
  'borders.c',
  'fast.c',
  'flow.c',
  'plan.c',
  'prefault.c',
  'rays.c',
  'scanner.c',
  'stretches.c',
  'wave.c',
)
