render_lib = static_library(
  'sf-render',
  'sf-compose.c',
  'sf-flow.c',
  'sf-markdown.c',
  'sf-pages.c',
  'sf-painter.c',
  'sf-prose.c',
  'sf-tex.c',
  'sf-typeset.c',
  'sf-write-cairo.c',
  'sf-write-svg.c',
  'sf-write-tikz.c',
  c_pch: gio_pch,
  dependencies: [scene_dep, pangocairo_dep, md4c_dep, zlib_dep],
)

render_dep = declare_dependency(link_with: render_lib, dependencies: [scene_dep, pangocairo_dep])
