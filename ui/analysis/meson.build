ui_sources += files(
  'attach.c',
  'choices-panel.c',
  'direct-bar.c',
  'endless-panel.c',
  'kind-panel.c',
  'match.c',
  'node-notes.c',
  'paths-panel.c',
  'play-bar.c',
  'play-marks.c',
  'stage-bar.c',
  'stepper.c',
)
