<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.stoneflip.Stoneflip" path="/org/stoneflip/Stoneflip/">
    <key name="window-width" type="i">
      <default>1280</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>720</default>
      <summary>Window height</summary>
    </key>
  </schema>
</schemalist>
