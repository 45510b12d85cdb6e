unit_tests += {
  'solve': files('test-solve.c'),
  'costs': files('test-costs.c'),
  'open': files('test-open.c'),
  'chance': files('test-chance.c'),
  'fast': files('flowing-game.c', 'strewn-game.c', 'test-fast.c'),
  'solve-threads': files('flowing-game.c', 'test-streaming.c'),
}
