<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vectogram/Vectogram/ui/study">
    <file>card.ui</file>
    <file>compare-panel.ui</file>
    <file>gallery.ui</file>
    <file>losing-panel.ui</file>
    <file>odds-panel.ui</file>
    <file>overlay-panel.ui</file>
    <file>page.ui</file>
    <file>plot-area.ui</file>
    <file>settings-field.ui</file>
    <file>sweep-panel.ui</file>
    <file>tiny-card.ui</file>
    <file>welcome.ui</file>
  </gresource>
  <gresource prefix="/org/vectogram/Vectogram/icons/scalable/actions">
    <file>vg-study-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/vectogram/Vectogram/css">
    <file>study.css</file>
  </gresource>
</gresources>
