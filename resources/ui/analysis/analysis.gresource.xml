<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vectogram/Vectogram/ui/analysis">
    <file>arrows.ui</file>
    <file>direct-bar.ui</file>
    <file>endless-panel.ui</file>
    <file>film-bar.ui</file>
    <file>levels-panel.ui</file>
    <file>node-notes.ui</file>
    <file>paths-panel.ui</file>
    <file>piece-bar.ui</file>
    <file>pin-row.ui</file>
    <file>play-bar.ui</file>
    <file>sheet-row.ui</file>
    <file>stage-bar.ui</file>
    <file>start-bar.ui</file>
    <file>stepper.ui</file>
  </gresource>
  <gresource prefix="/org/vectogram/Vectogram/icons/scalable/actions">
    <file>vg-play-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/vectogram/Vectogram/css">
    <file>analysis.css</file>
  </gresource>
</gresources>
