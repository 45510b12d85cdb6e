ui_resources += gnome.compile_resources('edit-resources', 'edit.gresource.xml', c_name: 'vg_edit')
