reference_dep = declare_dependency(
  link_with: static_library('vectogram-reference',
    'agreement.c', 'arena.c', 'formulas.c', 'graph.c', 'random-game.c', 'random-map.c',
    'random-web.c', 'self-play.c', 'strategies.c', 'turns.c', 'values.c', 'world.c',
    dependencies: core_dep,
  ),
  dependencies: core_dep,
)

unit_tests += {
  'reference': files('test-reference.c'),
  'random-games': files('test-random-games.c'),
  'outlook': files('random-country.c', 'test-outlook.c'),
  'random-chance': files('test-random-chance.c', 'truth.c'),
  'random-reals': files('test-random-reals.c'),
  'random-maps': files('map-checks.c', 'test-random-maps.c'),
}
