ui_sources += files(
  'help-window.c',
  'markdown.c',
  'page.c',
)
