core_sources = [examples_resource]

subdir('base')
subdir('text')
subdir('formula')
subdir('game')
subdir('solve')
subdir('analysis')
subdir('study')
subdir('view')
subdir('format')
subdir('draw')
subdir('figure')
subdir('document')

core_deps = [
  gio_dep,
  dependency('libxml-2.0', include_type: 'system'),
  dependency('pangocairo', include_type: 'system'),
  dependency('fontconfig', include_type: 'system'),
  dependency('cairo-pdf', include_type: 'system'),
  dependency('threads'),
  cc.find_library('m', required: false),
]

core_lib = static_library('vectogram-core', core_sources,
  c_pch: precompile ? '../.ci/pch/core.h' : [],
  include_directories: root_include,
  dependencies: core_deps,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: root_include,
  dependencies: core_deps,
)
