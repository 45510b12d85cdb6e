ui_sources += files(
  'canvas-input.c',
  'canvas-paint.c',
  'canvas.c',
)
