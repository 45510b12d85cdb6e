core_sources += files(
  'document.c',
  'draft.c',
  'fitting.c',
  'history.c',
  'reference.c',
  'scenes.c',
  'showing.c',
  'solving.c',
  'store.c',
  'talk.c',
)

subdir('edit')
