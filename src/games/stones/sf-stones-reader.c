#include "games/stones/sf-stones-reader.h"

#include "games/stones/sf-stones-reader-forms.h"
#include "input/sf-game-reader.h"

#include <glib/gi18n.h>

static SfPosition *
read_text (const SfText *text, GError **error)
{
  g_auto (SfRow) row = sf_row_new (text, text->end - text->start);
  SfSheet sheet;

  if (sf_sheet_find (&sheet, text)) {
    if (!sf_sheet_read (&sheet, &row, error))
      return NULL;
  } else if (text->options.column) {
    g_set_error_literal (
        error, SF_ERROR, SF_ERROR_INPUT,
        _ ("A column was chosen, but the input has no header that names columns."));
    return NULL;
  } else if (!sf_stones_read_list (&row, sf_cursor_at (text, text->start), error)) {
    return NULL;
  }
  return sf_row_finish (&row, error);
}

const SfReader sf_stones_reader = { read_text, sf_stones_read_plain };
