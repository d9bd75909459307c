#pragma once

#include "games/stones/sf-stones-reader-value.h"

typedef struct {
  SfWord word; /* without its quotes and the spaces around it */
  gboolean quoted;
  gboolean unclosed; /* its quote runs to the end of the text */
} SfCell;

/* Reads a cell of a table and the delimiter after it. Returns FALSE if the line ends there. */
gboolean sf_cell_read (SfCell *self, SfCursor *cursor, gunichar delimiter);
/* Whether the cell holds `name`, whatever the case. */
gboolean sf_cell_is_named (const SfCell *self, const char *name);
/* How well the cell names the column to read: 0 for not at all, and more for better. */
guint sf_cell_rank (const SfCell *self, const char *wanted);
char *sf_cell_dup_text (const SfCell *self);

/* Steps over a line such as `-----` or `--|--`, up to its end. */
gboolean sf_sheet_skip_rule (SfCursor *cursor);
/* Goes to the start of the next line that is not blank, an aside, or a rule such as `|---|`. */
void sf_sheet_skip_filler (SfCursor *cursor, gunichar delimiter);
