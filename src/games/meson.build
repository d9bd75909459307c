subdir('stones')
subdir('flip')
subdir('heaps')

games_lib = static_library(
  'sf-games',
  'sf-games.c',
  'sf-judge-input.c',
  'sf-named-problems.c',
  'sf-options.c',
  stones_sources,
  flip_sources,
  heaps_sources,
  dependencies: scene_dep,
)

games_dep = declare_dependency(link_with: games_lib, dependencies: scene_dep)
