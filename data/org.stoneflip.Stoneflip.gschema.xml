<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.stoneflip.Stoneflip" path="/org/stoneflip/Stoneflip/">
    <key name="window-width" type="i">
      <range min="-1" max="16384"/>
      <default>1280</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <range min="-1" max="16384"/>
      <default>720</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="game" type="s">
      <default>''</default>
      <summary>The id of the last game</summary>
    </key>
    <key name="positions" type="a{ss}">
      <default>{}</default>
      <summary>The last position of each game, as text</summary>
    </key>
    <key name="rules" type="a{ss}">
      <default>{}</default>
      <summary>The last rules, as in {'stones.take': '1-3'}</summary>
    </key>
    <key name="problems" type="a{ss}">
      <default>{}</default>
      <summary>The named problem that was chosen, as in {'stones': 'leetcode-877'}</summary>
    </key>
    <key name="language" type="s">
      <default>''</default>
      <summary>The language of the code in Step, such as 'python'; empty for pseudocode</summary>
    </key>
    <key name="course-offered" type="b">
      <default>false</default>
      <summary>Whether a window has offered the course</summary>
    </key>
    <key name="recent-lessons" type="as">
      <default>[]</default>
      <summary>Recent lessons</summary>
    </key>
  </schema>
</schemalist>
