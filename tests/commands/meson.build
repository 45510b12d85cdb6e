unit_tests += {
  'commands-calls': files('test-calls.c'),
  'commands-chance': files('test-chance.c'),
  'commands-manual': files('test-manual.c'),
  'commands-sheets': files('test-sheets.c'),
  'commands-solve': files('test-solve.c'),
  'commands-stops': files('test-stops.c'),
}
