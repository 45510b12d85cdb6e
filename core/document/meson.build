core_sources += files(
)

subdir('edit')
