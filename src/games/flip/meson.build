flip_sources = files(
  'sf-flip-reader.c',
  'sf-flip.c',
)
