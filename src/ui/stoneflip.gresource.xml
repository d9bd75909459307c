<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/stoneflip/Stoneflip">
    <file preprocess="xml-stripblanks">check/sf-draft-editor.ui</file>
    <file preprocess="xml-stripblanks">check/sf-program-page.ui</file>
    <file preprocess="xml-stripblanks">check/sf-program-verdict.ui</file>
    <file preprocess="xml-stripblanks">check/sf-subproblem-card.ui</file>
    <file preprocess="xml-stripblanks">check/sf-table-page.ui</file>
    <file preprocess="xml-stripblanks">editor/sf-board-card.ui</file>
    <file preprocess="xml-stripblanks">editor/sf-random-popover.ui</file>
    <file preprocess="xml-stripblanks">editor/sf-remark-bar.ui</file>
    <file preprocess="xml-stripblanks">explore/sf-result-card.ui</file>
    <file preprocess="xml-stripblanks">explore/sf-table-pane.ui</file>
    <file preprocess="xml-stripblanks">explore/sf-tree-pane.ui</file>
    <file preprocess="xml-stripblanks">export/sf-export-dialog.ui</file>
    <file preprocess="xml-stripblanks">export/sf-export-preview.ui</file>
    <file preprocess="xml-stripblanks">export/sf-lesson-export-dialog.ui</file>
    <file preprocess="xml-stripblanks">export/sf-worksheet-dialog.ui</file>
    <file preprocess="xml-stripblanks">lessons/sf-course-offer.ui</file>
    <file preprocess="xml-stripblanks">lessons/sf-lesson-pane.ui</file>
    <file preprocess="xml-stripblanks">lessons/sf-slide-editor.ui</file>
    <file preprocess="xml-stripblanks">lessons/sf-slide-list.ui</file>
    <file preprocess="xml-stripblanks">lessons/sf-slide-row.ui</file>
    <file preprocess="xml-stripblanks">play/sf-match-pane.ui</file>
    <file preprocess="xml-stripblanks">play/sf-move-list.ui</file>
    <file preprocess="xml-stripblanks">play/sf-move-row.ui</file>
    <file preprocess="xml-stripblanks">play/sf-moves-pane.ui</file>
    <file preprocess="xml-stripblanks">rules/sf-catalog-list.ui</file>
    <file preprocess="xml-stripblanks">rules/sf-rules-bar.ui</file>
    <file preprocess="xml-stripblanks">rules/sf-rules-form.ui</file>
    <file preprocess="xml-stripblanks">rules/sf-rules-popover.ui</file>
    <file preprocess="xml-stripblanks">shell/sf-help.ui</file>
    <file preprocess="xml-stripblanks">shell/sf-window.ui</file>
    <file preprocess="xml-stripblanks">shell/sf-workspace.ui</file>
    <file preprocess="xml-stripblanks">stage/sf-podium.ui</file>
    <file preprocess="xml-stripblanks">stage/sf-stage-tools.ui</file>
    <file preprocess="xml-stripblanks">step/sf-code-pane.ui</file>
    <file preprocess="xml-stripblanks">step/sf-compare-dialog.ui</file>
    <file preprocess="xml-stripblanks">step/sf-quiz-card.ui</file>
    <file preprocess="xml-stripblanks">step/sf-step-card.ui</file>
    <file preprocess="xml-stripblanks">step/sf-transport.ui</file>
    <file preprocess="xml-stripblanks">widgets/sf-headline.ui</file>
    <file preprocess="xml-stripblanks">widgets/sf-number-prompt.ui</file>
    <file preprocess="xml-stripblanks">widgets/sf-pane.ui</file>
    <file>dark.css</file>
    <file>high-contrast.css</file>
    <file>style.css</file>
  </gresource>
  <!-- Their names are the program's own, so that no icon theme replaces them. -->
  <gresource prefix="/org/stoneflip/Stoneflip/icons/scalable/actions">
    <file alias="sf-add-symbolic.svg">icons/sf-add-symbolic.svg</file>
    <file alias="sf-arrow-symbolic.svg">icons/sf-arrow-symbolic.svg</file>
    <file alias="sf-back-symbolic.svg">icons/sf-back-symbolic.svg</file>
    <file alias="sf-check-symbolic.svg">icons/sf-check-symbolic.svg</file>
    <file alias="sf-close-symbolic.svg">icons/sf-close-symbolic.svg</file>
    <file alias="sf-die-symbolic.svg">icons/sf-die-symbolic.svg</file>
    <file alias="sf-down-symbolic.svg">icons/sf-down-symbolic.svg</file>
    <file alias="sf-end-symbolic.svg">icons/sf-end-symbolic.svg</file>
    <file alias="sf-eye-symbolic.svg">icons/sf-eye-symbolic.svg</file>
    <file alias="sf-menu-symbolic.svg">icons/sf-menu-symbolic.svg</file>
    <file alias="sf-more-symbolic.svg">icons/sf-more-symbolic.svg</file>
    <file alias="sf-next-symbolic.svg">icons/sf-next-symbolic.svg</file>
    <file alias="sf-pause-symbolic.svg">icons/sf-pause-symbolic.svg</file>
    <file alias="sf-play-symbolic.svg">icons/sf-play-symbolic.svg</file>
    <file alias="sf-present-symbolic.svg">icons/sf-present-symbolic.svg</file>
    <file alias="sf-redo-symbolic.svg">icons/sf-redo-symbolic.svg</file>
    <file alias="sf-start-symbolic.svg">icons/sf-start-symbolic.svg</file>
    <file alias="sf-trash-symbolic.svg">icons/sf-trash-symbolic.svg</file>
    <file alias="sf-undo-symbolic.svg">icons/sf-undo-symbolic.svg</file>
    <file alias="sf-up-symbolic.svg">icons/sf-up-symbolic.svg</file>
  </gresource>
</gresources>
