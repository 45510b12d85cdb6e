ui_sources += files(
  'attach.c',
  'compare-panel.c',
  'gallery.c',
  'losing-panel.c',
  'odds-panel.c',
  'overlay-panel.c',
  'plot-area.c',
  'sample.c',
  'settings-field.c',
  'sweep-panel.c',
)
