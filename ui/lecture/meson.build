ui_sources += files(
  'attach.c',
  'curve-row.c',
  'curves-panel.c',
  'note-editor.c',
  'presenter.c',
  'scenes-popover.c',
)
