ui_sources += files(
  'inspector.c',
  'layers-popover.c',
  'move-list.c',
  'shortcuts.c',
  'status-bar.c',
  'window-files.c',
  'window-messages.c',
  'window-panels.c',
  'window-recovery.c',
  'window-view.c',
  'window.c',
)
