ui_sources += files(
  'dialogs.c',
  'preferences.c',
  'theme.c',
  'widgets.c',
)
