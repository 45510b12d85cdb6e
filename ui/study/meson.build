ui_sources += files(
)
