core_lib = static_library(
  'sf-core',
  'sf-budget.c',
  'sf-error.c',
  'sf-line.c',
  'sf-number.c',
  'sf-position.c',
  'sf-replay.c',
  'sf-rules.c',
  'sf-solver.c',
  'sf-table.c',
  'sf-trace.c',
  include_directories: src_include,
  dependencies: [gio_dep, math_dep],
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: src_include,
  dependencies: [gio_dep, math_dep],
)
