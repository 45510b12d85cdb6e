install_man(configure_file(
  input: 'vectogram.1.in',
  output: 'vectogram.1',
  configuration: {'VERSION': meson.project_version(), 'DOC_DIR': get_option('prefix') / doc_dir},
))

install_data('vectogram.bash',
  rename: 'vectogram',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)
