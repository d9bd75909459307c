#include "checker/sf-printed-table.h"

#include "base/sf-number.h"
#include "input/sf-token.h"

#include <glib/gi18n.h>

#define BLANKS " \t"
#define SEPARATORS BLANKS "\n,;|=:>" SF_QUOTES SF_OPENING_BRACKETS SF_CLOSING_BRACKETS
#define LONGEST_NAME 200

typedef struct {
  SfPrintedTable *table;
  gboolean grid;
  SfCursor cursor;
  int depth;

  gint32 row; /* of the next value */
  gint32 column;
  gboolean in_row;        /* a value has come since the last end of a row */
  gboolean expects_value; /* after its index */
  guint n_commas;         /* since the last value */
  gsize n_pairs;          /* rows of a list that hold two values */
  gsize row_start;        /* the number of cells before this row */
} Scanner;

static gboolean
is_one_of (const SfToken *token, const char *const *words)
{
  const char *text = token->text + (token->text[0] == '-' || token->text[0] == '+');

  while (*words && g_ascii_strcasecmp (text, *words) != 0)
    words++;
  return *words != NULL;
}

static gboolean
parse_cell (Scanner *self, const SfToken *token, SfPrintedCell *cell)
{
  static const char *const truths[] = { "true", "false", NULL };
  static const char *const extremes[] = {
    "int_min", "int_max", "inf", "infinity", "9223372036854775807", "9223372036854775808", NULL
  };
  static const char *const gaps[] = { "", ".", "_", "?", NULL };

  if (is_one_of (token, truths)) {
    cell->value = g_ascii_tolower (token->text[0]) == 't';
    cell->is_number = self->table->truths = TRUE;
  } else if (sf_token_parse (token, SF_MARKS_NONE, &cell->value) == SF_VALUE_WHOLE) {
    cell->is_number = TRUE;
    cell->unfilled = cell->value == G_MININT32 || ABS (cell->value) == G_MAXINT32;
  } else {
    cell->unfilled = is_one_of (token, extremes) || sf_token_is_placeholder (token) ||
                     (self->grid && is_one_of (token, gaps));
  }
  return cell->is_number || cell->unfilled;
}

static void
end_row (Scanner *self)
{
  gsize n_cells = self->table->cells->len;

  if (self->in_row && self->grid) {
    self->row++;
    self->column = 0;
  }
  self->n_pairs += n_cells - self->row_start == 2;
  self->row_start = n_cells;
  self->in_row = FALSE;
}

/* The byte `count` places before `at`; a line end before the text. */
static char
look_back (const Scanner *self, const char *at, int count)
{
  return at - self->cursor.text->start < count ? '\n' : at[-count];
}

/* A spreadsheet may write “(7)” for −7, and group the digits of a field as in “1,200”. */
static SfValueKind
find_ambiguity (const Scanner *self, SfExtent *span)
{
  char before = look_back (self, span->start, 1);
  SfCursor ahead = self->cursor;
  SfToken group;

  if (before == '(' && ahead.c == ')' && !g_ascii_isalnum (look_back (self, span->start, 2))) {
    *span = (SfExtent){ span->start - 1, ahead.next };
    return SF_VALUE_PARENTHESES;
  }
  if (!sf_char_in ((guchar) before, ";\"") || !sf_char_in (ahead.c, ", "))
    return SF_VALUE_WHOLE;
  sf_cursor_advance (&ahead);
  sf_token_read (&group, &ahead, SEPARATORS);
  if (group.length != 3 || !sf_char_is_digit ((guchar) group.text[0]) ||
      !(sf_char_in (ahead.c, ";\"") || (before == ';' && sf_cursor_at_line_end (&ahead))))
    return SF_VALUE_WHOLE;
  span->end = group.span.end;
  return self->cursor.c == ',' ? SF_VALUE_UNCLEAR_COMMA : SF_VALUE_UNCLEAR_SPACE;
}

static gboolean
add_cell (Scanner *self, const SfToken *token, SfPrintedCell cell, GError **error)
{
  SfExtent span = token->span;
  SfValueKind kind =
      self->in_row && self->n_commas > 1 ? SF_VALUE_EMPTY : find_ambiguity (self, &span);

  if (kind != SF_VALUE_WHOLE)
    return sf_value_refuse (self->cursor.text, span, kind, error);
  if (self->table->cells->len == SF_MAX_PRINTED_CELLS)
    return sf_text_refuse_length (self->cursor.text, NULL, error);

  cell.row = self->grid ? self->row : self->row++;
  cell.column = self->grid ? self->column++ : 0;
  g_array_append_val (self->table->cells, cell);
  self->in_row = TRUE;
  self->expects_value = FALSE;
  self->n_commas = 0;
  return TRUE;
}

static gboolean
accept_assignment (SfCursor *cursor)
{
  sf_cursor_skip (cursor, BLANKS "])" SF_QUOTES);
  return sf_cursor_accept (cursor, "=") || sf_cursor_accept (cursor, ":") ||
         sf_cursor_accept (cursor, "->");
}

/* The "][3]" of "dp[2][3]", or the ", 3)" of "(2, 3)". */
static gboolean
accept_second_index (SfCursor *cursor, gint64 *index)
{
  SfCursor ahead = *cursor;
  SfToken token;

  if (!sf_cursor_accept (&ahead, "][") && !sf_cursor_accept (&ahead, ","))
    return FALSE;
  sf_cursor_skip (&ahead, BLANKS);
  sf_token_read (&token, &ahead, SEPARATORS);
  if (sf_token_parse (&token, SF_MARKS_NONE, index) != SF_VALUE_WHOLE ||
      !sf_char_in (ahead.c, "])" SF_QUOTES))
    return FALSE;
  *cursor = ahead;
  return TRUE;
}

static gboolean
opens_list (SfCursor cursor)
{
  sf_cursor_skip (&cursor, BLANKS "\n>");
  return sf_char_in (cursor.c, "[{");
}

/* Takes in a whole number, which is a value, an index or the size of an array. */
static gboolean
scan_number (Scanner *self, const SfToken *token, SfPrintedCell cell, GError **error)
{
  SfCursor ahead = self->cursor;
  gint64 second = 0;
  gboolean has_two = accept_second_index (&ahead, &second);
  SfCursor browser = self->cursor;

  /* JavaScript writes "Array(5) [" and "Map(5) {". */
  if (sf_cursor_accept (&browser, ") ") && opens_list (browser))
    return TRUE;
  if (self->expects_value || !accept_assignment (&ahead))
    return add_cell (self, token, cell, error);

  /* Before a whole table, as in "dp[5] = {…}", it is a size. */
  if (!opens_list (ahead) || has_two != self->grid) {
    if (has_two && !self->grid)
      return sf_text_refuse (
          ahead.text, token->span, SF_ERROR_INPUT, error,
          _ ("This entry has two indices, but under these rules a cell has one."));
    if (MIN (cell.value, second) < 0 || MAX (cell.value, second) > SF_MAX_PRINTED_CELLS)
      return sf_text_refuse (ahead.text, token->span, SF_ERROR_INPUT, error,
                             _ ("An index must be from 0 to %s."),
                             sf_number_grouped (SF_MAX_PRINTED_CELLS).text);
    self->row = (gint32) cell.value;
    self->column = (gint32) second;
    self->table->labelled |= has_two == self->grid;
    self->expects_value = TRUE;
  }
  self->in_row = FALSE;
  for (; self->cursor.at < ahead.at && self->cursor.c; sf_cursor_advance (&self->cursor))
    self->depth = MAX (self->depth + sf_char_get_nesting (self->cursor.c), 0);
  return TRUE;
}

/* Steps over a name, as in "dp =", "My table:" and "np.int64(", a remark on a line of its own, and
 * NumPy's "dtype=int32". */
static gboolean
skip_words (Scanner *self, const SfToken *token)
{
  SfCursor ahead = self->cursor;
  gboolean has_digit = FALSE;

  if (g_str_equal (token->text, "dtype")) {
    sf_cursor_skip_to (&self->cursor, ")\n");
    return TRUE;
  }
  if (!g_unichar_isalpha (g_utf8_get_char (token->span.start)))
    return FALSE;
  for (; !sf_cursor_at_line_end (&ahead) && !sf_char_in (ahead.c, ",;=:[({") &&
         ahead.at - token->span.start < LONGEST_NAME;
       sf_cursor_advance (&ahead))
    has_digit |= sf_char_is_digit (ahead.c);
  if (!sf_char_in (ahead.c, "=:[({") && (self->in_row || self->depth > 0 || has_digit))
    return FALSE;
  self->cursor = ahead;
  return TRUE;
}

static gboolean
scan_token (Scanner *self, GError **error)
{
  const SfText *text = self->cursor.text;
  SfPrintedCell cell = { 0 };
  SfValueKind kind;
  SfToken token;

  sf_token_read (&token, &self->cursor, SEPARATORS);
  /* A spreadsheet's errors, such as #N/A, are no comments. */
  if ((token.text[0] == '#' && !g_ascii_isupper (token.text[1])) ||
      g_str_has_prefix (token.text, "//")) {
    sf_cursor_skip_to (&self->cursor, "\n");
    return TRUE;
  }
  if (g_str_has_prefix (token.text, "--") && !token.text[strspn (token.text, "-+")])
    return TRUE;
  if (g_str_equal (token.text, "..."))
    return sf_text_refuse (text, token.span, SF_ERROR_INPUT, error,
                           _ ("The printout leaves values out here. Print all of them."));

  kind = sf_token_parse (&token, SF_MARKS_NONE, &cell.value);
  if (parse_cell (self, &token, &cell))
    return kind == SF_VALUE_WHOLE ? scan_number (self, &token, cell, error)
                                  : add_cell (self, &token, cell, error);
  return skip_words (self, &token) || sf_value_refuse (text, token.span, kind, error);
}

/* A row ends with its bracket or, outside all brackets, with its line: NumPy wraps long rows. */
static gboolean
scan_separator (Scanner *self, GError **error)
{
  gunichar c = self->cursor.c;
  SfToken empty;

  /* An empty field of a row in CSV */
  sf_token_start (&empty, &self->cursor);
  if (self->grid && c == ',' && sf_char_in ((guchar) look_back (self, self->cursor.at, 1), ",\n") &&
      !add_cell (self, &empty, (SfPrintedCell){ .unfilled = TRUE }, error))
    return FALSE;
  self->depth = MAX (self->depth + sf_char_get_nesting (c), 0);
  self->n_commas += c == ',';
  if (sf_char_in (c, "]}") || (c == '\n' && self->depth == 0))
    end_row (self);
  sf_cursor_advance (&self->cursor);
  return TRUE;
}

/* A loop may print each value of a list on a line, after its index. */
static void
take_index_column (SfPrintedTable *self)
{
  SfPrintedCell *cells = (SfPrintedCell *) self->cells->data;
  gsize n_pairs = self->cells->len / 2;
  gint64 step = cells[2].value > cells[0].value ? 1 : -1;

  for (gsize i = 0; i < n_pairs; i++) {
    if (cells[2 * i].value < 0 || cells[2 * i].value > (gint64) n_pairs ||
        cells[2 * i].value != cells[0].value + step * (gint64) i)
      return;
  }
  for (gsize i = 0; i < n_pairs; i++) {
    gint32 index = (gint32) cells[2 * i].value;

    cells[i] = cells[2 * i + 1];
    cells[i].row = index;
  }
  g_array_set_size (self->cells, n_pairs);
  self->labelled = TRUE;
}

static int
compare_cells (gconstpointer a, gconstpointer b)
{
  const SfPrintedCell *left = a;
  const SfPrintedCell *right = b;

  return left->row != right->row ? left->row - right->row : left->column - right->column;
}

/* The sort is stable, so the last of equal cells is the one that was printed last. */
static void
sort_cells (GArray *array)
{
  SfPrintedCell *cells = (SfPrintedCell *) array->data;
  guint n_kept = 0;

  g_array_sort (array, compare_cells);
  for (guint i = 0; i < array->len; i++) {
    if (i + 1 == array->len || compare_cells (&cells[i], &cells[i + 1]) != 0)
      cells[n_kept++] = cells[i];
  }
  g_array_set_size (array, n_kept);
}

gboolean
sf_printed_table_read (SfPrintedTable *self, const char *text, gboolean grid,
                       GCancellable *cancellable, GError **error)
{
  static const SfReader reader = {
    .max_length = SF_MAX_PRINTED_CELLS,
    .too_long = N_ ("A table has a limit of %s values."),
    .too_large = N_ ("“%s” does not fit into 64 bits."),
  };
  g_autofree char *valid = sf_decode_string (text);
  g_auto (SfReadReport) report = { NULL };
  SfText source = { valid, valid + strlen (valid), &reader, { NULL }, &report, cancellable };
  Scanner scanner = { self, grid, sf_cursor_at (&source, valid) };

  *self = (SfPrintedTable){ g_array_new (FALSE, FALSE, sizeof (SfPrintedCell)) };
  while (scanner.cursor.c) {
    if (!(sf_char_in (scanner.cursor.c, SEPARATORS) ? scan_separator : scan_token) (&scanner,
                                                                                    error))
      return FALSE;
  }
  end_row (&scanner);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (self->cells->len == 0)
    return sf_refuse (error, SF_ERROR_INPUT, _ ("There are no values in this text."));

  if (!grid && !self->labelled && scanner.n_pairs > 1 && 2 * scanner.n_pairs == self->cells->len)
    take_index_column (self);
  sort_cells (self->cells);
  return TRUE;
}

const SfPrintedCell *
sf_printed_table_find (const SfPrintedTable *self, gint64 row, gint64 column)
{
  if (MIN (row, column) < 0 || MAX (row, column) > G_MAXINT32)
    return NULL;
  return bsearch (&(SfPrintedCell){ (gint32) row, (gint32) column }, self->cells->data,
                  self->cells->len, sizeof (SfPrintedCell), compare_cells);
}

gint32
sf_printed_table_get_last_row (const SfPrintedTable *self)
{
  return g_array_index (self->cells, SfPrintedCell, self->cells->len - 1).row;
}

void
sf_printed_table_clear (SfPrintedTable *self)
{
  g_clear_pointer (&self->cells, g_array_unref);
}
