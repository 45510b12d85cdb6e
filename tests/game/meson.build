unit_tests += {
  'formula': files('test-formula.c'),
  'board': files('test-board.c'),
}
