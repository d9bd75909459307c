stage_lib = static_library(
  'sf-stage',
  'sf-findings.c',
  'sf-presentation.c',
  'sf-press.c',
  'sf-script.c',
  'sf-stage-views.c',
  'sf-stage.c',
  'sf-stops.c',
  c_pch: gio_pch,
  dependencies: export_dep,
)

stage_dep = declare_dependency(link_with: stage_lib, dependencies: export_dep)
