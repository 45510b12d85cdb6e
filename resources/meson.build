subdir('examples')
subdir('ui')

doc_dir = get_option('datadir') / 'doc' / 'vectogram'

subdir('icons')
subdir('cli')
subdir('po')
subdir('desktop')
subdir('help')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
