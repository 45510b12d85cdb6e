reference_dep = declare_dependency(
  link_with: static_library('vectogram-reference',
    'formulas.c', 'graph.c', 'random-game.c', 'values.c', 'world.c',
    dependencies: core_dep,
  ),
  dependencies: core_dep,
)
