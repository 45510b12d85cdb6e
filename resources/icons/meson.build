icon_dir = get_option('datadir') / 'icons' / 'hicolor'
install_data(app_id + '.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data(app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic' / 'apps')

# Built in as well, for a program that is not installed.
ui_resources += gnome.compile_resources('app-icon', 'icons.gresource.xml', c_name: 'vg_app_icon')
