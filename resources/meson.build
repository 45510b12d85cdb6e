subdir('examples')
subdir('ui')
