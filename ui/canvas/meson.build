ui_sources += files(
  'canvas-input.c',
  'canvas.c',
)
