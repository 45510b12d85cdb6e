core_sources += files(
  'decimal.c',
  'label.c',
)
