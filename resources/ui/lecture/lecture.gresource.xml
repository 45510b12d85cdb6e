<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vectogram/Vectogram/ui/lecture">
    <file>curve-row.ui</file>
    <file>curves-panel.ui</file>
    <file>note-editor.ui</file>
    <file>presenter.ui</file>
    <file>scenes-popover.ui</file>
  </gresource>
  <gresource prefix="/org/vectogram/Vectogram/css">
    <file>lecture.css</file>
  </gresource>
</gresources>
