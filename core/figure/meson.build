core_sources += files(
  'cairo-draw.c',
  'draw.c',
  'font.c',
  'label.c',
  'palette.c',
  'view.c',
)

subdir('output')
