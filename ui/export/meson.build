ui_sources += files(
  'attach.c',
  'content-form.c',
  'dialog.c',
  'job.c',
  'page-choices.c',
  'page-form.c',
  'sheet-fields.c',
  'slides.c',
  'source.c',
  'state.c',
  'tables.c',
  'ticks.c',
)
