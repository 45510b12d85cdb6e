core_sources += files(
  'document.c',
  'draft.c',
  'fitting.c',
  'history.c',
  'leafing.c',
  'panelling.c',
  'posing.c',
  'reference.c',
  'scenes.c',
  'showing.c',
  'solving.c',
  'slides.c',
  'store.c',
  'talk.c',
  'working.c',
)

subdir('edit')
