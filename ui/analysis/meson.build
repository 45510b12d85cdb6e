ui_sources += files(
  'attach.c',
  'direct-bar.c',
  'endless-panel.c',
  'match.c',
  'node-notes.c',
  'paths-panel.c',
  'play-bar.c',
  'play-marks.c',
  'sheet-bar.c',
  'stage-bar.c',
  'stepper.c',
  'summaries.c',
)
