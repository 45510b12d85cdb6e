ui_sources += files(
  'dialogs.c',
  'narrow.c',
  'portal.c',
  'preferences.c',
  'repairs.c',
  'theme.c',
  'widgets.c',
)
