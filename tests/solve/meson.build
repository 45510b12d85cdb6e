unit_tests += {
  'fast': files('flowing-game.c', 'test-fast.c'),
}
