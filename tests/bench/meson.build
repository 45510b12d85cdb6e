executable('vectogram-bench', 'baselines.c', 'chance.c', 'counts.c', 'maze.c', 'walls.c', 'bench.c',
  c_args: [
    '-DVG_PROGRAM="@0@"'.format(vectogram.full_path()),
    '-DVG_TESTS_DIR="@0@"'.format(meson.project_source_root() / 'tests'),
    '-DVG_BUILD_DIR="@0@"'.format(meson.current_build_dir()),
  ],
  dependencies: core_dep,
  link_depends: vectogram,
  build_by_default: false,
)
