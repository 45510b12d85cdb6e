<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vectogram/Vectogram/window">
    <file>inspector.ui</file>
    <file>layers-page.ui</file>
    <file>move-list.ui</file>
    <file>narrow.ui</file>
    <file>prompt.ui</file>
    <file>shortcuts.ui</file>
    <file>status-bar.ui</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/org/vectogram/Vectogram/css">
    <file>window.css</file>
  </gresource>
  <gresource prefix="/org/vectogram/Vectogram/icons/scalable/actions">
    <file alias="vg-inspect-symbolic.svg">icons/vg-inspect-symbolic.svg</file>
    <file alias="vg-layers-symbolic.svg">icons/vg-layers-symbolic.svg</file>
  </gresource>
</gresources>
