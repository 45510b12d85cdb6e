# Only compiles the catalogues: the script `update` beside them keeps them current.
i18n.gettext('vectogram')

po_dir = meson.current_source_dir()
catalogues = []
foreach language : import('fs').read('LINGUAS').split()
  catalogues += files(language + '.po')
endforeach
