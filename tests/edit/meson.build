unit_tests += {
  'edit-chance': files('test-chance.c'),
  'edit-chase': files('test-chase.c', 'random-edit.c'),
  'edit-decimals': files('test-decimals.c'),
  'edit-hints': files('test-hints.c'),
  'edit-history': files('test-history.c', 'random-edit.c'),
  'edit-names': files('test-names.c', 'random-edit.c'),
  'edit-paint': files('test-paint.c', 'random-edit.c'),
  'edit-parts': files('test-parts.c'),
}
