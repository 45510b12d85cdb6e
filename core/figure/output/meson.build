core_sources += files(
  'diagram.c',
  'flags.c',
  'number.c',
  'options.c',
  'page.c',
  'preset.c',
  'raster.c',
  'recording.c',
  'svg.c',
  'tex-text.c',
  'tikz.c',
  'write.c',
)
