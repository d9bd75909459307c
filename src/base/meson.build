base_lib = static_library(
  'sf-base',
  'sf-budget.c',
  'sf-buffer.c',
  'sf-enum.c',
  'sf-error.c',
  'sf-file.c',
  'sf-memory.c',
  'sf-number.c',
  'sf-phrase.c',
  'sf-undo-stack.c',
  'sf-worker.c',
  include_directories: src_include,
  c_pch: gio_pch,
  dependencies: [gio_dep, math_dep],
)

base_dep = declare_dependency(
  link_with: base_lib,
  include_directories: src_include,
  dependencies: [gio_dep, math_dep],
)
