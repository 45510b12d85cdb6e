manual = meson.project_source_root() / 'docs'
install_subdir(manual, install_dir: doc_dir, strip_directory: true)

# Help shows a copy built into the program, so it works wherever the program does.
ui_resources += custom_target('manual',
  output: 'manual.c',
  depfile: 'manual.c.d',
  command: [find_program('bundle.py'), find_program('glib-compile-resources'), manual, '@OUTPUT@', '@DEPFILE@'],
)
ui_resources += gnome.compile_resources('help-ui', 'help.gresource.xml', c_name: 'vg_help_ui')
