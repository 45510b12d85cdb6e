examples_resource = gnome.compile_resources('examples-resource', 'examples.gresource.xml',
  c_name: 'vg_examples',
)
