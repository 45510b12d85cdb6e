core_sources += files(
  'cairo-draw.c',
  'draw.c',
  'font.c',
  'options.c',
  'page.c',
  'palette.c',
  'raster.c',
  'recording.c',
  'svg.c',
  'tex-text.c',
  'tikz.c',
  'write.c',
)
