<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vectogram/Vectogram/icons/scalable/apps">
    <file>org.vectogram.Vectogram.svg</file>
  </gresource>
  <!-- The standard icons that GTK does not carry, for a desktop whose icon theme lacks them. -->
  <gresource prefix="/org/vectogram/Vectogram/icons/scalable">
    <file>actions/edit-redo-symbolic.svg</file>
    <file>actions/edit-undo-symbolic.svg</file>
    <file>actions/zoom-fit-best-symbolic.svg</file>
    <file>actions/zoom-in-symbolic.svg</file>
    <file>actions/zoom-out-symbolic.svg</file>
  </gresource>
</gresources>
