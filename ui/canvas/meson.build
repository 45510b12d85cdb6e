ui_sources += files(
  'canvas-input.c',
  'canvas-paint.c',
  'canvas-place.c',
  'canvas.c',
  'legend.c',
)
