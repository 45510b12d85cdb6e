core_sources += files(
)

subdir('output')
