<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/stoneflip/Stoneflip">
    <file preprocess="xml-stripblanks">editor/sf-random-popover.ui</file>
    <file preprocess="xml-stripblanks">editor/sf-remark-bar.ui</file>
    <file preprocess="xml-stripblanks">explore/sf-check-dialog.ui</file>
    <file preprocess="xml-stripblanks">explore/sf-result-card.ui</file>
    <file preprocess="xml-stripblanks">explore/sf-table-pane.ui</file>
    <file preprocess="xml-stripblanks">explore/sf-tree-pane.ui</file>
    <file preprocess="xml-stripblanks">export/sf-export-dialog.ui</file>
    <file preprocess="xml-stripblanks">export/sf-worksheet-dialog.ui</file>
    <file preprocess="xml-stripblanks">lessons/sf-lesson-pane.ui</file>
    <file preprocess="xml-stripblanks">lessons/sf-slide-list.ui</file>
    <file preprocess="xml-stripblanks">lessons/sf-slide-strip.ui</file>
    <file preprocess="xml-stripblanks">play/sf-match-card.ui</file>
    <file preprocess="xml-stripblanks">play/sf-moves-pane.ui</file>
    <file preprocess="xml-stripblanks">shell/sf-help.ui</file>
    <file preprocess="xml-stripblanks">shell/sf-rules-popover.ui</file>
    <file preprocess="xml-stripblanks">shell/sf-toolbar.ui</file>
    <file preprocess="xml-stripblanks">shell/sf-window.ui</file>
    <file preprocess="xml-stripblanks">shell/sf-workspace.ui</file>
    <file preprocess="xml-stripblanks">step/sf-code-pane.ui</file>
    <file preprocess="xml-stripblanks">step/sf-compare-dialog.ui</file>
    <file preprocess="xml-stripblanks">step/sf-quiz-bar.ui</file>
    <file preprocess="xml-stripblanks">step/sf-step-card.ui</file>
    <file preprocess="xml-stripblanks">step/sf-transport.ui</file>
    <file preprocess="xml-stripblanks">widgets/sf-headline.ui</file>
    <file preprocess="xml-stripblanks">widgets/sf-number-prompt.ui</file>
    <file preprocess="xml-stripblanks">widgets/sf-pane.ui</file>
    <file>dark.css</file>
    <file>high-contrast.css</file>
    <file>style.css</file>
  </gresource>
  <!-- GTK falls back to these where neither the icon theme nor GTK itself has them. -->
  <gresource prefix="/org/stoneflip/Stoneflip/icons/scalable/actions">
    <file alias="edit-redo-symbolic.svg">icons/edit-redo-symbolic.svg</file>
    <file alias="edit-undo-symbolic.svg">icons/edit-undo-symbolic.svg</file>
    <file alias="go-jump-symbolic.svg">icons/go-jump-symbolic.svg</file>
    <file alias="sidebar-show-symbolic.svg">icons/sidebar-show-symbolic.svg</file>
    <file alias="view-fullscreen-symbolic.svg">icons/view-fullscreen-symbolic.svg</file>
    <file alias="zoom-in-symbolic.svg">icons/zoom-in-symbolic.svg</file>
    <file alias="zoom-out-symbolic.svg">icons/zoom-out-symbolic.svg</file>
  </gresource>
</gresources>
