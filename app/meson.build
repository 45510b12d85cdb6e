app_sources = files(
  'main.c',
)

vectogram = executable('vectogram', app_sources, ui_sources, ui_resources,
  dependencies: [core_dep, gtk_dep],
  install: true,
)
