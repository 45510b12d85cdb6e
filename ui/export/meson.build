ui_sources += files(
  'attach.c',
  'content-form.c',
  'dialog.c',
  'job.c',
  'page-form.c',
  'source.c',
  'state.c',
  'tables.c',
)
