stones_sources = files(
  'fast/sf-stones-overrides.c',
  'sf-stones.c',
  'sf-stones-board.c',
  'sf-stones-controls.c',
  'sf-stones-cost.c',
  'sf-stones-notation.c',
  'sf-stones-predict.c',
  'sf-stones-reader.c',
  'sf-stones-rules.c',
  'sf-stones-solvers.c',
  'sf-stones-table.c',
  'sf-stones-words.c',
)
