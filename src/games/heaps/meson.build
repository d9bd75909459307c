heaps_sources = files(
  'fast/sf-heaps-overrides.c',
  'sf-heaps-board.c',
  'sf-heaps-code.c',
  'sf-heaps-controls.c',
  'sf-heaps-cost.c',
  'sf-heaps-game.c',
  'sf-heaps-notation.c',
  'sf-heaps-rules.c',
  'sf-heaps-sentences.c',
  'sf-heaps-solvers.c',
  'sf-heaps-words.c',
)
