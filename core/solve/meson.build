core_sources += files(
)

subdir('analysis')
subdir('study')
