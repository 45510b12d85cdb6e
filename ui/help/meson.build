ui_sources += files(
  'attach.c',
  'help-window.c',
  'markdown.c',
  'page.c',
)
