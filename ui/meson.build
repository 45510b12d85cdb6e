ui_sources = []

subdir('common')
subdir('canvas')
subdir('window')
subdir('edit')
subdir('analysis')
subdir('export')
subdir('lecture')
subdir('study')
subdir('help')
