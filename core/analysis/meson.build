core_sources += files(
  'cache.c',
  'choice-map.c',
  'choices.c',
  'compare-words.c',
  'compare.c',
  'endless.c',
  'exits.c',
  'grundy.c',
  'heap.c',
  'lengths.c',
  'line.c',
  'measure.c',
  'paths.c',
  'placement.c',
  'plan.c',
  'play-words.c',
  'play.c',
  'sentences.c',
  'stages.c',
  'stakes.c',
  'turn-words.c',
  'walk.c',
  'wording.c',
)

subdir('barrier')
subdir('hints')
