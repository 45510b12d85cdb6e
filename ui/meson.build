ui_sources = []

subdir('window')
subdir('canvas')
subdir('edit')
subdir('analysis')
subdir('export')
subdir('study')
subdir('help')
