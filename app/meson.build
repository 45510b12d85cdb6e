app_sources = files(
  'application.c',
  'command-barrier.c',
  'command-check.c',
  'command-examples.c',
  'command-export.c',
  'command-losing.c',
  'command-paths.c',
  'command-solve.c',
  'command-sweep.c',
  'command.c',
  'interrupt.c',
  'main.c',
  'options.c',
  'page-flags.c',
  'terminal.c',
  'view-flags.c',
)

vectogram = executable('vectogram', app_sources, ui_sources, ui_resources,
  c_pch: precompile ? '../.ci/pch/app.h' : [],
  dependencies: [core_dep, gtk_dep, x11_dep],
  install: true,
)
