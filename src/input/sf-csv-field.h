#pragma once

/* Cuts the lines of a table into fields. */

#include "input/sf-token.h"

typedef struct {
  SfToken token; /* without its quotes and the spaces around it */
  gboolean quoted;
  gboolean unclosed; /* its quote runs to the end of the text */
} SfCsvField;

/* Reads a cell of a table and the delimiter after it. Returns FALSE if the line ends there. */
gboolean sf_csv_field_read (SfCsvField *self, SfCursor *cursor, gunichar delimiter);
/* Whether the cell holds `name`, whatever the case. */
gboolean sf_csv_field_is_named (const SfCsvField *self, const char *name);
/* How well the cell names the column to read: 0 for not at all, and more for better. */
guint sf_csv_field_rank (const SfCsvField *self, const SfReader *reader, const char *wanted);
char *sf_csv_field_dup_text (const SfCsvField *self);

/* Steps over a line such as `-----` or `--|--`, up to its end. */
gboolean sf_csv_skip_rule (SfCursor *cursor);
/* Goes to the start of the next line that is not blank, an aside, or a rule such as `|---|`. */
void sf_csv_skip_filler (SfCursor *cursor, gunichar delimiter);
