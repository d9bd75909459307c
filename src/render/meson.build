render_lib = static_library(
  'sf-render',
  'sf-painter.c',
  dependencies: [figures_dep, pangocairo_dep],
)

render_dep = declare_dependency(link_with: render_lib, dependencies: [figures_dep, pangocairo_dep])
