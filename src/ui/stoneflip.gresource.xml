<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/stoneflip/Stoneflip">
    <file preprocess="xml-stripblanks">sf-check-dialog.ui</file>
    <file preprocess="xml-stripblanks">sf-code-pane.ui</file>
    <file preprocess="xml-stripblanks">sf-compare-dialog.ui</file>
    <file preprocess="xml-stripblanks">sf-export-dialog.ui</file>
    <file preprocess="xml-stripblanks">sf-headline.ui</file>
    <file preprocess="xml-stripblanks">sf-help.ui</file>
    <file preprocess="xml-stripblanks">sf-history-pane.ui</file>
    <file preprocess="xml-stripblanks">sf-lesson-pane.ui</file>
    <file preprocess="xml-stripblanks">sf-match-card.ui</file>
    <file preprocess="xml-stripblanks">sf-number-prompt.ui</file>
    <file preprocess="xml-stripblanks">sf-pane.ui</file>
    <file preprocess="xml-stripblanks">sf-quiz-bar.ui</file>
    <file preprocess="xml-stripblanks">sf-random-popover.ui</file>
    <file preprocess="xml-stripblanks">sf-remark-bar.ui</file>
    <file preprocess="xml-stripblanks">sf-result-card.ui</file>
    <file preprocess="xml-stripblanks">sf-rules-popover.ui</file>
    <file preprocess="xml-stripblanks">sf-shortcuts.ui</file>
    <file preprocess="xml-stripblanks">sf-slide-list.ui</file>
    <file preprocess="xml-stripblanks">sf-slide-strip.ui</file>
    <file preprocess="xml-stripblanks">sf-step-card.ui</file>
    <file preprocess="xml-stripblanks">sf-table-pane.ui</file>
    <file preprocess="xml-stripblanks">sf-toolbar.ui</file>
    <file preprocess="xml-stripblanks">sf-transport.ui</file>
    <file preprocess="xml-stripblanks">sf-tree-pane.ui</file>
    <file preprocess="xml-stripblanks">sf-window.ui</file>
    <file preprocess="xml-stripblanks">sf-worksheet-dialog.ui</file>
    <file preprocess="xml-stripblanks">sf-workspace.ui</file>
    <file>dark.css</file>
    <file>high-contrast.css</file>
    <file>style.css</file>
  </gresource>
</gresources>
