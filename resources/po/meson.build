# Only compiles the catalogues: the script `update` beside them keeps them current.
i18n.gettext('vectogram')
