stones_sources = files(
  'sf-stones-reader-cell.c',
  'sf-stones-reader-column.c',
  'sf-stones-reader-header.c',
  'sf-stones-reader-list.c',
  'sf-stones-reader-plain.c',
  'sf-stones-reader-row.c',
  'sf-stones-reader-value.c',
  'sf-stones-reader.c',
  'sf-stones.c',
)
