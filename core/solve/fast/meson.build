core_sources += files(
  'blocks.c',
  'borders.c',
  'fast.c',
  'forecast.c',
  'flow.c',
  'plan.c',
  'prefault.c',
  'rays.c',
  'scanner.c',
  'stretches.c',
  'tariffs.c',
  'wave.c',
)
