<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vectogram/Vectogram/icons/scalable/apps">
    <file>org.vectogram.Vectogram.svg</file>
  </gresource>
</gresources>
