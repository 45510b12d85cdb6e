unit_tests += {
  'format-parse': files('test-parse.c'),
  'format-read': files('test-read.c'),
  'format-refuse': files('test-refuse.c'),
  'format-write': files('test-write.c'),
  'format-lecture': files('test-lecture.c'),
  'format-output': files('test-output.c'),
  'format-csv-threads': files('test-csv.c'),
}
