<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vectogram/Vectogram/examples">
    <file>extinction.vgame</file>
    <file>lanchester.vgame</file>
    <file>squad-car.vgame</file>
    <file>standoff.vgame</file>
    <file>wythoff.vgame</file>
  </gresource>
</gresources>
