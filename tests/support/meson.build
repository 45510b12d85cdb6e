support_lib = static_library('support', files('support.c'),
  c_args: [
    '-DVG_TEST_DATA="@0@"'.format(meson.current_source_dir() / '..' / 'data'),
    '-DVG_TEST_PROGRAM="@0@"'.format(vectogram.full_path()),
  ],
  dependencies: core_dep,
)

support_dep = declare_dependency(link_with: support_lib, dependencies: core_dep)
