core_sources += files(
  'document.c',
  'draft.c',
  'history.c',
  'runner.c',
  'screen.c',
  'solving.c',
  'store.c',
)

subdir('edit')
