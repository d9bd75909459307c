#include "input/sf-csv-field.h"
#include "input/sf-csv.h"

#define MOST_TITLE_LINES 50
/* In a longer text, the lines that are no prose are values, and are not searched for a header. */
#define LONGEST_MARKDOWN (16 << 20)
/* A line shows what it is within this many characters or cells. */
#define SAMPLE_SIZE 1000

/* What a line looks like when it is cut at a delimiter. */
typedef struct {
  guint n_cells;
  guint n_numbers;
  guint n_words;
  guint n_placeholders;
  gboolean has_usual_name;
  gboolean named; /* it holds the name of the column to read */
} LineShape;

static void
skip_filler_and_rules (SfCursor *cursor, gunichar delimiter)
{
  do
    sf_csv_skip_filler (cursor, delimiter);
  while (sf_csv_skip_rule (cursor));
}

static void
go_to_next_line (SfCursor *cursor)
{
  sf_cursor_skip_to (cursor, "\n");
  skip_filler_and_rules (cursor, 0);
}

/* A blank row, as some programs write it. */
static gboolean
is_empty_quote (SfCursor cursor)
{
  return sf_cursor_accept (&cursor, "\"\"\n");
}

/* Full-width forms divide a line only if it has no ordinary delimiter. */
static gunichar
guess_delimiter (SfCursor cursor)
{
  static const gunichar by_rank[] = { '\t', ';', '|', ',', U'；', U'｜', U'，', U'、', 0 };
  gsize best = G_N_ELEMENTS (by_rank) - 1;
  gboolean quoted = FALSE;

  for (int i = 0; i < SAMPLE_SIZE && !sf_cursor_at_line_end (&cursor); i++) {
    quoted ^= sf_cursor_is_exactly (&cursor, '"');
    for (gsize rank = 0; !quoted && rank < best; rank++) {
      if (sf_cursor_is_exactly (&cursor, by_rank[rank]))
        best = rank;
    }
    sf_cursor_advance (&cursor);
  }
  return by_rank[best];
}

static LineShape
measure_line (SfCursor cursor, gunichar delimiter)
{
  LineShape shape = { 0 };
  gboolean more = TRUE;

  for (; more && shape.n_cells < SAMPLE_SIZE; shape.n_cells++) {
    SfCsvField cell;

    more = sf_csv_field_read (&cell, &cursor, delimiter);
    if (sf_token_is_numeric (&cell.token))
      shape.n_numbers++;
    else if (sf_token_is_placeholder (&cell.token))
      shape.n_placeholders++;
    else if (cell.token.length > 0)
      shape.n_words++;
    shape.named |= sf_csv_field_rank (&cell, cursor.text->reader, cursor.text->options.column) > 0;
    shape.has_usual_name |= sf_csv_field_rank (&cell, cursor.text->reader, NULL) > 0;
  }
  return shape;
}

/* Whether the line starts as no list of values does, and has a letter in it. */
static gboolean
is_prose (SfCursor cursor)
{
  sf_cursor_skip (&cursor, " \t" SF_QUOTES);
  if (sf_char_is_digit (cursor.c) || sf_char_in (cursor.c, "+-.&" SF_OPENING_BRACKETS))
    return FALSE;
  for (int i = 0; i < SAMPLE_SIZE && !sf_cursor_at_line_end (&cursor); i++) {
    if (g_unichar_isalpha (cursor.c))
      return TRUE;
    sf_cursor_advance (&cursor);
  }
  return FALSE;
}

/* Steps over any `Input:` and `row =` at the start of a line. */
static SfCursor
skip_labels (SfCursor cursor)
{
  SfCursor ahead = cursor;

  for (int i = 0; i < SAMPLE_SIZE; i++) {
    if (ahead.c == ':' || ahead.c == '=') {
      sf_cursor_skip (&ahead, ":=* \t`");
      cursor = ahead;
    } else if (g_unichar_isalnum (ahead.c) || sf_char_in (ahead.c, " _*&<>.!$#[]" SF_QUOTES)) {
      sf_cursor_advance (&ahead);
    } else {
      break;
    }
  }
  return cursor;
}

static gboolean
has_digit (SfCursor cursor)
{
  sf_cursor_skip_to (&cursor, "0123456789\n");
  return sf_char_is_digit (cursor.c);
}

static gboolean
leaves_bracket_open (SfCursor cursor)
{
  int depth = 0;

  for (int i = 0; i < SAMPLE_SIZE && !sf_cursor_at_line_end (&cursor);
       i++, sf_cursor_advance (&cursor))
    depth += sf_char_get_nesting (cursor.c);
  return depth > 0;
}

/* Whether the line is a title or a header, and not values, however badly they are written. */
static gboolean
is_heading (SfCursor cursor)
{
  LineShape cells;
  LineShape words;

  if (!is_prose (skip_labels (cursor)) || leaves_bracket_open (cursor))
    return FALSE;

  cells = measure_line (cursor, guess_delimiter (cursor));
  words = measure_line (cursor, ' ');
  return cells.n_numbers + cells.n_placeholders == 0 && words.n_numbers <= words.n_words;
}

/* Whether the line right under a heading, though it holds no number, may be its first row. To take
 * it for the header would lose a value that was badly written. */
static gboolean
may_be_first_row (const SfCsv *self, SfCursor line)
{
  SfCursor gap = self->header;
  LineShape above = measure_line (self->header, self->delimiter);

  sf_cursor_skip_to (&gap, "\n");
  sf_cursor_advance (&gap);
  if (gap.at != line.at)
    return FALSE;
  if (above.n_words < 2)
    return !guess_delimiter (line) && has_digit (line) &&
           (!has_digit (self->header) || measure_line (line, ' ').n_numbers > 0);
  return measure_line (line, self->delimiter).n_cells == above.n_cells &&
         measure_line (line, self->delimiter).n_words <= above.n_words;
}

/* Spreadsheets take a first line `sep=;` as the choice of a delimiter. */
static gunichar
skip_sep_line (SfCursor *cursor)
{
  SfCursor ahead = *cursor;
  gunichar delimiter;

  sf_cursor_accept (&ahead, "\"");
  if (!sf_cursor_accept (&ahead, "sep=") || sf_cursor_at_line_end (&ahead) ||
      sf_char_is_digit (ahead.c))
    return 0;
  delimiter = g_utf8_get_char (ahead.at);
  sf_cursor_advance (&ahead);
  sf_cursor_skip (&ahead, "\" \t,;");
  if (!sf_cursor_at_line_end (&ahead))
    return 0;
  sf_csv_skip_filler (&ahead, 0);
  *cursor = ahead;
  return delimiter;
}

static void
set_header (SfCsv *self, SfCursor header, gunichar declared)
{
  SfCsvField cell;
  SfCursor row;
  LineShape words;

  self->header = header;
  self->delimiter = declared ? declared : guess_delimiter (header);
  self->body = header;
  while (sf_csv_field_read (&cell, &self->body, self->delimiter))
    continue;

  /* In aligned columns, a first row such as `#1  8` is no comment. */
  row = self->body;
  skip_filler_and_rules (&row, ' ');
  skip_filler_and_rules (&self->body, self->delimiter);
  words = measure_line (row, ' ');
  if (!self->delimiter && row.c == '#' && words.n_numbers > 0 &&
      words.n_cells == measure_line (header, ' ').n_cells)
    self->body = row;
}

/* Settles how the lines under the header are cut, by how the first of them fits it. */
static void
fit_columns (SfCsv *self)
{
  const char *column = self->header.text->options.column;
  /* The only column may also be asked for by its number. */
  gboolean named = self->is_named || g_strcmp0 (column, "1") == 0;
  LineShape header_words = measure_line (self->header, ' ');
  LineShape body_words = measure_line (self->body, ' ');
  SfCursor second = self->body;

  if (self->delimiter && measure_line (self->header, self->delimiter).n_cells > 1 &&
      (named || measure_line (self->body, self->delimiter).n_cells > 1))
    return;

  go_to_next_line (&second);
  self->delimiter = 0;
  if (header_words.n_cells > 1 && header_words.n_numbers == 0 &&
      header_words.n_cells == body_words.n_cells && (second.c || self->body.c == '#') &&
      !guess_delimiter (self->body))
    self->delimiter = ' ';
  else
    self->is_list = named ? second.c == 0 || body_words.n_numbers > 2 : !column;
}

/* The first line that names the column to read. Only prose may stand above it, unless it opens a
 * Markdown table. */
static gboolean
find_named_header (SfCsv *self, SfCursor line, gunichar declared)
{
  const char *first = line.at;
  gboolean under_prose = TRUE;

  for (int i = 0; i < MOST_TITLE_LINES && line.c; i++, go_to_next_line (&line)) {
    LineShape shape;

    under_prose &= is_prose (line) || is_empty_quote (line);
    if (!under_prose && line.text->end - first > LONGEST_MARKDOWN)
      break;
    if (!under_prose && line.c != '|')
      continue;
    shape = measure_line (line, declared ? declared : guess_delimiter (line));
    if ((shape.named || shape.has_usual_name) &&
        (shape.n_numbers == 0 || shape.n_words > 1 || line.text->options.column)) {
      set_header (self, line, declared);
      self->has_title = i > 0;
      self->is_named = shape.named;
      return TRUE;
    }
  }
  return FALSE;
}

/* The last heading above the values. Lines that are all labels leave the text to be a list. */
static gboolean
find_last_heading (SfCsv *self, SfCursor line, gunichar declared)
{
  gboolean found = FALSE;

  for (int i = 0; i < MOST_TITLE_LINES && line.c; i++) {
    SfCursor rest = skip_labels (line);

    if (sf_cursor_at_line_end (&rest) || is_empty_quote (line)) {
      go_to_next_line (&line);
      continue;
    }
    if (!is_prose (line) || !is_heading (line) || (found && may_be_first_row (self, line)))
      break;
    set_header (self, line, declared);
    self->has_title = found;
    found = TRUE;
    line = self->body;
  }
  /* With nothing under it, a line that was typed is a word, and one that was saved is a header. */
  return found &&
         (line.c != 0 || (sf_char_in (line.text->end[-1], "\r\n") && !has_digit (self->header)));
}

gboolean
sf_csv_find (SfCsv *self, const SfText *text)
{
  SfCursor line = sf_cursor_at (text, text->start);
  gunichar declared;

  *self = (SfCsv){ .header = line, .body = line };
  sf_csv_skip_filler (&line, 0);
  declared = skip_sep_line (&line);

  if (find_named_header (self, line, declared) || find_last_heading (self, line, declared))
    fit_columns (self);
  else if (declared && !text->options.column)
    *self = (SfCsv){ .header = line, .body = line, .is_list = TRUE };
  else
    return FALSE;
  return TRUE;
}
