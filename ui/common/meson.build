ui_sources += files(
  'dialogs.c',
  'portal.c',
  'preferences.c',
  'theme.c',
  'widgets.c',
)
