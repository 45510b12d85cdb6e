<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.vectogram.Vectogram" path="/org/vectogram/Vectogram/">
    <key name="width" type="i">
      <range min="1" max="100000"/>
      <default>1360</default>
      <summary>The window’s width</summary>
    </key>
    <key name="height" type="i">
      <range min="1" max="100000"/>
      <default>880</default>
      <summary>The window’s height</summary>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="panel-width" type="i">
      <range min="1" max="100000"/>
      <default>350</default>
      <summary>The side panel’s width</summary>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light or dark</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The URIs of the games last opened or saved, newest first</summary>
    </key>
    <key name="started" type="b">
      <default>false</default>
      <summary>Whether the gallery of the first start has been offered</summary>
    </key>
  </schema>
</schemalist>
