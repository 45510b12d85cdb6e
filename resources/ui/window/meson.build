ui_resources += gnome.compile_resources('window-resources', 'window.gresource.xml',
  c_name: 'vg_window',
)

# The program finds the compiled schema here when it runs from the build folder.
schema = files(app_id + '.gschema.xml')
ui_resources += gnome.compile_schemas(build_by_default: true, depend_files: schema)
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
