core_sources += files(
  'decimal.c',
  'field.c',
  'label.c',
)
