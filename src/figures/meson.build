figures_lib = static_library(
  'sf-figures',
  'sf-board-figure.c',
  'sf-board-marks.c',
  'sf-call-figure.c',
  'sf-chart-figure.c',
  'sf-node.c',
  'sf-palette.c',
  'sf-plot-figure.c',
  'sf-scene.c',
  'sf-table-figure.c',
  'sf-tidy.c',
  'sf-tree-figure.c',
  'sf-tree-layout.c',
  dependencies: core_dep,
)

figures_dep = declare_dependency(link_with: figures_lib, dependencies: core_dep)
