engine_lib = static_library(
  'sf-engine',
  'impartial/sf-grundy-values.c',
  'impartial/sf-grundy.c',
  'impartial/sf-heap-board.c',
  'impartial/sf-heap-key.c',
  'impartial/sf-heap-rules.c',
  'impartial/sf-heap-search.c',
  'impartial/sf-mex.c',
  'impartial/sf-sorted-heaps.c',
  'impartial/sf-sparse-space.c',
  'sf-dp.c',
  'sf-memo.c',
  'sf-opponent.c',
  'sf-play.c',
  'sf-random.c',
  'sf-search.c',
  'sf-tabulation.c',
  'sf-tree.c',
  'sf-unfolding.c',
  dependencies: game_dep,
)

engine_dep = declare_dependency(link_with: engine_lib, dependencies: game_dep)
