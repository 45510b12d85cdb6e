<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/vectogram/Vectogram/examples">
    <file>campaign.vgame</file>
    <file>cat-and-mouse.vgame</file>
    <file>deadline.vgame</file>
    <file>even-battle.vgame</file>
    <file>extinction.vgame</file>
    <file>lanchester.vgame</file>
    <file>maze.vgame</file>
    <file>nim.vgame</file>
    <file>pig.vgame</file>
    <file>rebuild.vgame</file>
    <file>risk.vgame</file>
    <file>slippery.vgame</file>
    <file>squad-car.vgame</file>
    <file>standoff.vgame</file>
    <file>three-heaps.vgame</file>
    <file>truck.vgame</file>
    <file>two-cops.vgame</file>
    <file>volleys.vgame</file>
    <file>wythoff.vgame</file>
  </gresource>
</gresources>
