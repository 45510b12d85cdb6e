<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vectogram/Vectogram/export">
    <file>commands.ui</file>
    <file>content-form.ui</file>
    <file>dialog.ui</file>
    <file>page-form.ui</file>
    <file>sheet-field.ui</file>
    <file>piece-fields.ui</file>
    <file>ticks.ui</file>
  </gresource>
</gresources>
