core_sources += files(
  'document.c',
  'draft.c',
  'history.c',
  'solving.c',
  'store.c',
)

subdir('edit')
