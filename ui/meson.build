ui_sources = []

subdir('common')
subdir('canvas')
subdir('window')
subdir('edit')
subdir('analysis')
subdir('export')
subdir('study')
subdir('help')
