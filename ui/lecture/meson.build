ui_sources += files(
  'attach.c',
  'note-editor.c',
  'presenter.c',
  'scenes-popover.c',
)
