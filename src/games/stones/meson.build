stones_sources = files(
  'sf-stones.c',
)
