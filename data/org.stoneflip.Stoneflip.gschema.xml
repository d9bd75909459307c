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
    <key name="export-view" type="s">
      <default>''</default>
      <summary>The view that was exported last, such as 'tree'</summary>
    </key>
    <key name="export-format" type="s">
      <default>''</default>
      <summary>The format of the last figure, such as 'tikz'</summary>
    </key>
    <key name="export-answers" type="b">
      <default>true</default>
      <summary>Whether figures have their answers</summary>
    </key>
    <key name="export-bare" type="b">
      <default>false</default>
      <summary>Whether figures leave out rules, verdict, legend and selection</summary>
    </key>
    <key name="export-lesson" type="s">
      <default>''</default>
      <summary>How a lesson is exported: 'web', 'slides' or 'handout'</summary>
    </key>
  </schema>

  <!-- There is one under worksheets/ for each set of rules. -->
  <schema id="org.stoneflip.Stoneflip.Worksheets">
    <key name="title" type="s">
      <default>''</default>
      <summary>The title of the sheets</summary>
    </key>
    <key name="groups" type="s">
      <default>''</default>
      <summary>The labels of the groups, with commas between them</summary>
    </key>
    <key name="table" type="b">
      <default>true</default>
      <summary>Whether the table is a task</summary>
    </key>
    <key name="tree" type="b">
      <default>true</default>
      <summary>Whether the game tree is a task</summary>
    </key>
    <key name="winner" type="b">
      <default>true</default>
      <summary>Whether naming the winner is a task</summary>
    </key>
    <key name="sheets" type="i">
      <default>25</default>
      <summary>The number of random sheets for each group</summary>
    </key>
    <key name="length" type="i">
      <default>0</default>
      <summary>The length of a position; 0 until the dialog has been opened</summary>
    </key>
    <key name="lowest" type="i">
      <default>0</default>
      <summary>The lowest value</summary>
    </key>
    <key name="highest" type="i">
      <default>0</default>
      <summary>The highest value</summary>
    </key>
    <key name="kind" type="s">
      <default>'any'</default>
      <summary>The kind of position</summary>
    </key>
    <key name="seed" type="i">
      <default>0</default>
      <summary>The seed</summary>
    </key>
    <key name="positions" type="s">
      <default>''</default>
      <summary>The teacher’s own positions, one to a line</summary>
    </key>
    <key name="paper" type="u">
      <range min="0" max="1"/>
      <default>0</default>
      <summary>0 for A4, and 1 for US Letter</summary>
    </key>
  </schema>
</schemalist>
