ui_resources = gnome.compile_resources('sf-resources', 'stoneflip.gresource.xml', c_name: 'sf')

ui_dependencies = [model_dep, render_dep, gtk_dep, adwaita_dep]

ui_lib = static_library(
  'sf-ui',
  'sf-application.c',
  'sf-board-view.c',
  'sf-call-view.c',
  'sf-canvas.c',
  'sf-chart-view.c',
  'sf-check-dialog.c',
  'sf-code-pane.c',
  'sf-compare-dialog.c',
  'sf-editor.c',
  'sf-file-chooser.c',
  'sf-headline.c',
  'sf-help.c',
  'sf-history-pane.c',
  'sf-launch.c',
  'sf-match-card.c',
  'sf-move-chooser.c',
  'sf-number-prompt.c',
  'sf-pane.c',
  'sf-quiz-bar.c',
  'sf-random-popover.c',
  'sf-remark-bar.c',
  'sf-result-card.c',
  'sf-rules-popover.c',
  'sf-scaler.c',
  'sf-session-actions.c',
  'sf-solver-button.c',
  'sf-step-card.c',
  'sf-table-pane.c',
  'sf-table-view.c',
  'sf-toolbar.c',
  'sf-transport.c',
  'sf-tree-pane.c',
  'sf-tree-view.c',
  'sf-viewport.c',
  'sf-widgets.c',
  'sf-window.c',
  'sf-workspace.c',
  ui_resources,
  dependencies: ui_dependencies,
)

ui_dep = declare_dependency(link_with: ui_lib, dependencies: ui_dependencies)

window_program = executable('stoneflip', 'main.c', dependencies: ui_dep, install: true)
