<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vectogram/Vectogram/ui/edit">
    <file>capture-row.ui</file>
    <file>coordinate-row.ui</file>
    <file>definition-row.ui</file>
    <file>field-cell.ui</file>
    <file>game-page.ui</file>
    <file>hints-button.ui</file>
    <file>ink-bar.ui</file>
    <file>list-item.ui</file>
    <file>move-row.ui</file>
    <file>moves-page.ui</file>
    <file>pad.ui</file>
    <file>parameter-row.ui</file>
    <file>problem.ui</file>
    <file>regions-page.ui</file>
    <file>table-view.ui</file>
    <file>token-row.ui</file>
  </gresource>
  <gresource prefix="/org/vectogram/Vectogram/css">
    <file>edit.css</file>
  </gresource>
  <gresource prefix="/org/vectogram/Vectogram/icons/scalable/actions">
    <file alias="vg-brush-symbolic.svg">icons/vg-brush-symbolic.svg</file>
    <file alias="vg-erase-symbolic.svg">icons/vg-erase-symbolic.svg</file>
    <file alias="vg-exit-symbolic.svg">icons/vg-exit-symbolic.svg</file>
    <file alias="vg-fan-symbolic.svg">icons/vg-fan-symbolic.svg</file>
    <file alias="vg-fork-symbolic.svg">icons/vg-fork-symbolic.svg</file>
    <file alias="vg-game-symbolic.svg">icons/vg-game-symbolic.svg</file>
    <file alias="vg-line-symbolic.svg">icons/vg-line-symbolic.svg</file>
    <file alias="vg-moves-symbolic.svg">icons/vg-moves-symbolic.svg</file>
    <file alias="vg-ray-symbolic.svg">icons/vg-ray-symbolic.svg</file>
    <file alias="vg-rectangle-symbolic.svg">icons/vg-rectangle-symbolic.svg</file>
    <file alias="vg-regions-symbolic.svg">icons/vg-regions-symbolic.svg</file>
    <file alias="vg-slow-symbolic.svg">icons/vg-slow-symbolic.svg</file>
    <file alias="vg-terminal-symbolic.svg">icons/vg-terminal-symbolic.svg</file>
    <file alias="vg-wall-symbolic.svg">icons/vg-wall-symbolic.svg</file>
    <file alias="vg-where-symbolic.svg">icons/vg-where-symbolic.svg</file>
    <file alias="vg-zone-symbolic.svg">icons/vg-zone-symbolic.svg</file>
  </gresource>
</gresources>
