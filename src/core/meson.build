core_lib = static_library(
  'sf-core',
  'sf-budget.c',
  'sf-chunks.c',
  'sf-error.c',
  'sf-frame.c',
  'sf-line.c',
  'sf-memory.c',
  'sf-number.c',
  'sf-position.c',
  'sf-reader.c',
  'sf-replay.c',
  'sf-rules.c',
  'sf-solver.c',
  'sf-table.c',
  'sf-text.c',
  'sf-trace.c',
  include_directories: src_include,
  dependencies: [gio_dep, math_dep],
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: src_include,
  dependencies: [gio_dep, math_dep],
)
