unit_tests += {
  'compare': files('test-compare.c'),
  'gallery': files('test-gallery.c'),
  'heap': files('test-heap.c'),
  'published': files('test-published.c'),
  'sweep-command': files('test-sweep-command.c'),
  'sweep-threads': files('test-sweep.c'),
}
