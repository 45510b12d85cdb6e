core_sources += files(
  'barrier-exact.c',
  'barrier.c',
  'choices.c',
  'job.c',
  'lengths.c',
  'measure.c',
  'paths.c',
  'stages.c',
  'state-map.c',
  'tables.c',
  'walk.c',
)
