unit_tests += {
  'figure-view': files('test-view.c'),
  'figure-craft': files('test-craft.c', 'recorder.c'),
  'figure-layers': files('test-layers.c', 'recorder.c'),
  'figure-notes': files('test-notes.c', 'recorder.c'),
  'figure-selection': files('test-selection.c', 'recorder.c'),
  'figure-sheets': files('test-sheets.c', 'recorder.c'),
  'figure-screen': files('test-screen.c'),
  'figure-legend': files('test-legend.c', 'recorder.c'),
  'figure-lines': files('test-lines.c', 'recorder.c'),
  'figure-tips': files('test-tips.c', 'recorder.c'),
  'figure-tokens': files('test-tokens.c', 'recorder.c'),
  'figure-zeros': files('test-zeros.c', 'recorder.c'),
}
