ui_resources += gnome.compile_resources('lecture-resources', 'lecture.gresource.xml',
  c_name: 'vg_lecture',
)
