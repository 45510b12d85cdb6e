ui_resources = []

subdir('window')
subdir('edit')
subdir('analysis')
subdir('export')
subdir('lecture')
subdir('study')
