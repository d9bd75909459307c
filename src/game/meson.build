game_lib = static_library(
  'sf-game',
  'sf-position.c',
  'sf-read.c',
  'sf-replay.c',
  'sf-rules.c',
  'sf-solver.c',
  'sf-table.c',
  'sf-trace.c',
  'sf-variation.c',
  dependencies: input_dep,
)

game_dep = declare_dependency(link_with: game_lib, dependencies: input_dep)
