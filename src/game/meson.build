game_lib = static_library(
  'sf-game',
  'sf-cost.c',
  'sf-logic.c',
  'sf-position.c',
  'sf-read.c',
  'sf-rules.c',
  'sf-scoring.c',
  'sf-solver.c',
  'sf-table.c',
  'sf-trace.c',
  'sf-variation.c',
  'sf-wording.c',
  c_pch: gio_pch,
  dependencies: input_dep,
)

game_dep = declare_dependency(link_with: game_lib, dependencies: input_dep)
