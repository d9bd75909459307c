<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/stoneflip/Stoneflip/lessons">
    <file>alpha-beta.stoneflip</file>
    <file>classic-mistakes.stoneflip</file>
    <file>flip-game.stoneflip</file>
    <file>greedy.stoneflip</file>
    <file>nim.stoneflip</file>
    <file>recursion.stoneflip</file>
    <file>recursion-to-table.stoneflip</file>
    <file>sprague-grundy.stoneflip</file>
    <file>stone-game.stoneflip</file>
    <file>two-coordinates.stoneflip</file>
  </gresource>
</gresources>
