ui_resources += gnome.compile_resources('analysis-resources', 'analysis.gresource.xml',
  c_name: 'vg_analysis',
)
