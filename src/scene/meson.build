scene_lib = static_library(
  'sf-scene',
  'sf-board-figure.c',
  'sf-call-figure.c',
  'sf-call-layout.c',
  'sf-chart-figure.c',
  'sf-legend-figure.c',
  'sf-node.c',
  'sf-palette.c',
  'sf-row-window.c',
  'sf-scene.c',
  'sf-spacing.c',
  'sf-table-figure.c',
  'sf-tidy.c',
  'sf-tree-figure.c',
  'sf-tree-layout.c',
  'sf-tween.c',
  dependencies: teach_dep,
)

scene_dep = declare_dependency(link_with: scene_lib, dependencies: teach_dep)
