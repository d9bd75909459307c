#pragma once

#include "games/stones/sf-stones-reader-row.h"
#include "input/sf-chunks.h"

/* Where a table stands in a text. */
typedef struct {
  SfCursor header;
  SfCursor body;
  gunichar delimiter; /* ' ' for any run of spaces; 0 for a single column */
  gboolean has_title;
  gboolean is_list; /* the header is a mere title, above values in any form */
} SfSheet;

/* Values with separators between them, in whatever frame. */
gboolean sf_stones_read_list (SfRow *row, SfCursor cursor, GError **error);

/* FALSE if the text does not start with a header. */
gboolean sf_sheet_find (SfSheet *self, const SfText *text);
/* The values of one column. */
gboolean sf_sheet_read (const SfSheet *self, SfRow *row, GError **error);

/* See SfReader. */
SfPosition *sf_stones_read_plain (const SfText *text, SfChunks *chunks, GError **error);
