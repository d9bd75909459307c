flip_sources = files(
  'fast/sf-flip-overrides.c',
  'fast/sf-flip-packed.c',
  'fast/sf-flip-tally.c',
  'sf-flip-bits.c',
  'sf-flip-board.c',
  'sf-flip-notation.c',
  'sf-flip-reader.c',
  'sf-flip-rules.c',
  'sf-flip-solvers.c',
  'sf-flip-string.c',
  'sf-flip-words.c',
  'sf-flip.c',
)
