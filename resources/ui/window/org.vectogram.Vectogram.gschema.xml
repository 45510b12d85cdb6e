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
    <key name="export-format" type="s">
      <default>'svg'</default>
      <summary>The format of an exported figure: svg, pdf, tex or png</summary>
    </key>
    <key name="export-colour" type="b">
      <default>true</default>
      <summary>Whether it is in colour</summary>
    </key>
    <key name="export-width" type="d">
      <default>0</default>
      <summary>Its width in points; 0 to have it chosen</summary>
    </key>
    <key name="export-inches" type="b">
      <default>false</default>
      <summary>Whether its width is given in inches</summary>
    </key>
    <key name="export-type-size" type="d">
      <default>9</default>
      <summary>The size of its type, in points</summary>
    </key>
    <key name="export-dpi" type="d">
      <default>0</default>
      <summary>The resolution of a PNG; 0 to have it chosen</summary>
    </key>
    <key name="export-font" type="s">
      <default>''</default>
      <summary>Its font family; empty for the usual one</summary>
    </key>
    <key name="export-title" type="b">
      <default>true</default>
      <summary>Whether it has a title</summary>
    </key>
    <key name="export-legend" type="b">
      <default>true</default>
      <summary>Whether it has a legend</summary>
    </key>
    <key name="export-fragment" type="b">
      <default>false</default>
      <summary>Whether TikZ is written with no preamble</summary>
    </key>
  </schema>
</schemalist>
