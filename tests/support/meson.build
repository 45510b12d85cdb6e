support_lib = static_library('support', files('support.c'),
  c_args: [
    '-DVG_TEST_SOURCE="@0@"'.format(meson.project_source_root()),
    '-DVG_TEST_PROGRAM="@0@"'.format(vectogram.full_path()),
  ],
  dependencies: core_dep,
)

support_dep = declare_dependency(link_with: support_lib, dependencies: core_dep)
