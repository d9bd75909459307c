flip_sources = files(
  'sf-flip.c',
)
