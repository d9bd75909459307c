export_lib = static_library(
  'sf-export',
  'sf-captions.c',
  'sf-dot.c',
  'sf-export.c',
  'sf-handout.c',
  'sf-stage-draw.c',
  'sf-stage.c',
  'sf-table-text.c',
  'sf-worksheet-page.c',
  'sf-worksheets.c',
  dependencies: [lessons_dep, render_dep],
)

export_dep = declare_dependency(link_with: export_lib, dependencies: [lessons_dep, render_dep])
