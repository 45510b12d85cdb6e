ui_sources += files(
  'attach.c',
  'content-form.c',
  'dialog.c',
  'job.c',
  'narrow.c',
  'page-choices.c',
  'page-form.c',
  'slides.c',
  'source.c',
  'state.c',
  'tables.c',
  'ticks.c',
)
