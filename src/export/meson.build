export_lib = static_library(
  'sf-export',
  'sf-captions.c',
  'sf-dot.c',
  'sf-exercise.c',
  'sf-export.c',
  'sf-figure.c',
  'sf-format.c',
  'sf-growth-chart.c',
  'sf-masked-table.c',
  'sf-slide-question.c',
  'sf-solved-slide.c',
  'sf-table-text.c',
  'sf-worksheet-options.c',
  'sf-worksheets.c',
  c_pch: gio_pch,
  dependencies: [lessons_dep, render_dep],
)

export_dep = declare_dependency(link_with: export_lib, dependencies: [lessons_dep, render_dep])
