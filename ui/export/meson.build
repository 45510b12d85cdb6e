ui_sources += files(
  'attach.c',
)
