engine_lib = static_library(
  'sf-engine',
  'sf-opponent.c',
  'sf-play.c',
  'sf-random.c',
  'sf-tree.c',
  'sf-unfolding.c',
  dependencies: game_dep,
)

engine_dep = declare_dependency(link_with: engine_lib, dependencies: game_dep)
