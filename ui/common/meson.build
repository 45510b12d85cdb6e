ui_sources += files(
  'dialogs.c',
  'portal.c',
  'preferences.c',
  'repairs.c',
  'theme.c',
  'widgets.c',
)
