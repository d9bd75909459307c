#include "input/sf-csv.h"

#include "input/sf-csv-field.h"

#include <glib/gi18n.h>

#define MOST_COLUMNS 16384
#define MOST_LISTED 20
/* A column shows whether it holds numbers within this many lines. */
#define SAMPLE_LINES 10000

typedef struct {
  SfCsvField header;
  guint n_numbers;
  guint n_words;
} Column;

/* What matters in one line of the table. */
typedef struct {
  SfCsvField cell; /* empty if the line ends before it */
  SfExtent span;
  gboolean blank;
  gboolean is_total;
} Record;

static GArray *
list_columns (const SfCsv *csv)
{
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (Column));
  SfCursor cursor = csv->header;
  gboolean more = TRUE;

  while (more && columns->len < MOST_COLUMNS) {
    Column column = { 0 };

    more = sf_csv_field_read (&column.header, &cursor, csv->delimiter);
    g_array_append_val (columns, column);
  }
  return columns;
}

static void
sample_columns (const SfCsv *csv, GArray *columns)
{
  SfCursor cursor = csv->body;

  for (int line = 0; line < SAMPLE_LINES && cursor.c; line++) {
    gboolean more = TRUE;

    for (guint i = 0; more; i++) {
      SfCsvField cell;

      more = sf_csv_field_read (&cell, &cursor, csv->delimiter);
      if (i < columns->len && sf_token_is_numeric (&cell.token))
        g_array_index (columns, Column, i).n_numbers++;
      else if (i < columns->len && cell.token.length > 0 && !sf_token_is_placeholder (&cell.token))
        g_array_index (columns, Column, i).n_words++;
    }
    sf_csv_skip_filler (&cursor, csv->delimiter);
  }
}

/* A column goes by its number where its header is empty, or is that of a neighbour too. */
static char *
name_column (GArray *columns, guint index)
{
  const SfCsvField *header = &g_array_index (columns, Column, index).header;
  g_autofree char *name = sf_csv_field_dup_text (header);
  gboolean unique = *name != '\0';

  for (guint i = 0; i < columns->len && unique; i++) {
    const SfCsvField *other = &g_array_index (columns, Column, i).header;

    unique = i == index || g_ascii_strcasecmp (other->token.text, header->token.text) != 0 ||
             !sf_csv_field_is_named (other, name);
  }
  return unique ? g_steal_pointer (&name) : g_strdup_printf ("%u", index + 1);
}

static gboolean
refuse_choice (const SfCsv *csv, GArray *columns, GError **error)
{
  const SfText *text = csv->header.text;
  SfExtent span = { csv->header.at,
                    g_array_index (columns, Column, columns->len - 1).header.token.span.end };
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *list = NULL;
  guint n_listed = 0;

  for (guint i = 0; i < columns->len && n_listed < MOST_LISTED; i++) {
    if (g_array_index (columns, Column, i).n_numbers > 0) {
      g_autofree char *name = name_column (columns, i);

      g_strv_builder_add (builder, name);
      n_listed++;
    }
  }
  if (n_listed == 0 && text->options.column && !csv->is_named)
    return sf_text_refuse (text, span, SF_ERROR_INPUT, error, _ ("There is no column “%s”."),
                           text->options.column);
  if (n_listed == 0)
    return sf_text_refuse (text, span, SF_ERROR_INPUT, error, _ ("There are no values under “%s”."),
                           sf_excerpt (span).text);

  text->report->columns = g_strv_builder_end (builder);
  list = g_strjoinv (", ", text->report->columns);
  if (text->options.column)
    return sf_text_refuse (text, span, SF_ERROR_INPUT, error,
                           _ ("“%s” does not name one column. The columns of numbers are: %s."),
                           text->options.column, list);
  return sf_text_refuse (text, span, SF_ERROR_INPUT, error,
                         _ ("Several columns hold numbers. Choose one of them: %s."), list);
}

/* The one column with the best name, or −1. */
static int
find_by_name (GArray *columns, const SfText *text)
{
  const char *wanted = text->options.column;
  guint best = 0;
  int found = -1;
  guint64 number;

  for (guint i = 0; i < columns->len; i++) {
    guint rank =
        sf_csv_field_rank (&g_array_index (columns, Column, i).header, text->reader, wanted);

    if (rank > 0 && rank >= best)
      found = rank > best ? (int) i : -1;
    best = MAX (best, rank);
  }
  if (best == 0 && wanted &&
      g_ascii_string_to_unsigned (wanted, 10, 1, columns->len, &number, NULL))
    return (int) number - 1;
  return found;
}

/* The one column of numbers, or −1. A stray number in a column of remarks does not make it one. */
static int
find_by_content (GArray *columns)
{
  int found = -1;

  for (guint i = 0; i < columns->len; i++) {
    const Column *column = &g_array_index (columns, Column, i);

    if (column->n_numbers > 0 && column->n_numbers >= column->n_words) {
      if (found >= 0)
        return -1;
      found = (int) i;
    }
  }
  for (guint i = 0; i < columns->len && found < 0; i++) {
    if (g_array_index (columns, Column, i).n_numbers > 0)
      found = (int) i;
  }
  return found;
}

/* −1 if the column is in doubt. */
static int
choose_column (const SfCsv *csv, GArray *columns)
{
  const SfText *text = csv->header.text;
  int named = find_by_name (columns, text);
  int found = named;

  if (named < 0) {
    sample_columns (csv, columns);
    found = text->options.column ? -1 : find_by_content (columns);
  }
  if (found >= 0 && (named < 0 || csv->has_title || (columns->len > 1 && !text->options.column))) {
    g_autofree char *name = name_column (columns, found);

    sf_text_add_note (text, _ ("The values under “%s” were read."), name);
  }
  return found;
}

static gboolean
read_record (Record *record, const SfCsv *csv, SfCursor *cursor, guint chosen, guint n_columns,
             GError **error)
{
  gboolean more = TRUE;

  for (guint i = 0; more; i++) {
    SfCsvField other;
    SfCsvField *cell = i == chosen ? &record->cell : &other;
    const char *start = cursor->at;

    more = sf_csv_field_read (cell, cursor, csv->delimiter);
    if (cell->unclosed) {
      SfCursor quote = sf_cursor_at (cursor->text, start);

      sf_cursor_skip_to (&quote, "\"");
      return sf_text_refuse_unclosed (cursor->text, sf_cursor_span (&quote), '"', error);
    }
    if (i >= n_columns && cell->token.length > 0)
      return sf_text_refuse (cursor->text, cell->token.span, SF_ERROR_INPUT, error,
                             _ ("“%s” has no header above it. Is there a comma inside a number?"),
                             sf_excerpt (cell->token.span).text);
    record->blank &= cell->token.length == 0;
    record->is_total |= i != chosen && cell->token.length <= strlen ("total") &&
                        (g_ascii_strcasecmp (cell->token.text, "total") == 0 ||
                         g_ascii_strcasecmp (cell->token.text, "sum") == 0);
  }
  record->span.end = cursor->at;
  sf_csv_skip_filler (cursor, csv->delimiter);
  return TRUE;
}

static SfDigitMarks
get_marks (const SfCsv *csv, const SfCsvField *cell)
{
  SfDigitMarks marks = SF_MARKS_SPACE_GROUPS;

  /* Semicolons stand between cells just where commas are decimal marks. */
  if (cell->quoted && csv->delimiter != ';')
    marks |= SF_MARKS_COMMA_GROUPS;
  if (csv->delimiter || cell->quoted)
    marks |= SF_MARKS_DECIMAL_COMMA;
  return csv->delimiter ? marks : marks & ~SF_MARKS_SPACE_GROUPS;
}

/* Whether rows of numbers follow the header, outside of any brackets. */
static gboolean
has_rows (const SfCsv *self)
{
  SfCursor cursor = self->body;
  guint n_missing = self->is_named ? 1 : 2;
  gssize depth = 0;

  for (int line = 0; line < SAMPLE_LINES && cursor.c && n_missing > 0; line++) {
    gboolean has_number = FALSE;

    for (gboolean more = TRUE; more;) {
      SfCsvField cell;

      more = sf_csv_field_read (&cell, &cursor, self->delimiter);
      has_number |= depth == 0 && sf_token_is_numeric (&cell.token);
      /* A bracket before a word opens no list, and a remark may leave it open. */
      for (const char *at = cell.token.span.start; !cell.quoted && at < cell.token.span.end; at++) {
        if (*at != '(' || at + 1 == cell.token.span.end || !g_ascii_isalpha (at[1]))
          depth = MAX (depth + sf_char_get_nesting ((guchar) *at), 0);
      }
    }
    n_missing -= has_number;
    sf_csv_skip_filler (&cursor, self->delimiter);
  }
  return n_missing == 0;
}

static void
note_title (const SfCsv *self)
{
  SfCursor cursor = self->header;
  SfCsvField title;

  sf_csv_field_read (&title, &cursor, self->delimiter);
  if (self->header.at != self->body.at &&
      (self->has_title || !sf_csv_field_rank (&title, cursor.text->reader, NULL)))
    sf_text_add_note (cursor.text, _ ("The values under “%s” were read."),
                      sf_excerpt (title.token.span).text);
}

static gboolean
read_table (const SfCsv *csv, SfNumbers *numbers, GError **error)
{
  g_autoptr (GArray) columns = list_columns (csv);
  int chosen = csv->body.c ? choose_column (csv, columns) : -1;
  const SfText *text = numbers->text;
  SfExtent gap = { NULL };
  gsize n_records = 0;
  SfExtent name;

  if (chosen < 0)
    return refuse_choice (csv, columns, error);

  for (SfCursor cursor = csv->body; cursor.c; n_records++) {
    Record record = { .span.start = cursor.at, .blank = TRUE };

    if (!read_record (&record, csv, &cursor, chosen, columns->len, error))
      return FALSE;
    if (record.cell.token.length == 0) {
      /* Empty cells at the foot of the column are no values. */
      if (!gap.start && (!record.blank || columns->len == 1))
        gap = record.span;
    } else if (record.is_total && cursor.c == 0) {
      sf_text_add_note (text, _ ("“%s” was skipped."), sf_excerpt (record.span).text);
    } else if (gap.start) {
      return sf_value_refuse (text, gap, SF_VALUE_EMPTY, error);
    } else if (!sf_numbers_add (numbers, &record.cell.token, get_marks (csv, &record.cell),
                                error)) {
      return FALSE;
    }
  }

  /* The exported table of the empty position has one row, without a value. */
  name = g_array_index (columns, Column, chosen).header.token.span;
  return numbers->length > 0 || (n_records == 1 && !text->options.column) ||
         sf_text_refuse (text, name, SF_ERROR_INPUT, error, _ ("There are no values under “%s”."),
                         sf_excerpt (name).text);
}

/* Prose and code can look like a header too. So under a header with hardly any values, a list that
 * is set apart from it comes first. */
gboolean
sf_csv_read (const SfCsv *csv, SfNumbers *numbers, GError **error)
{
  const SfText *text = numbers->text;
  SfLocation below = csv->is_list ? sf_locate (text, csv->body.at) : (SfLocation){ 0 };
  gboolean has_values =
      csv->is_list ? below.n_lists > 0 && !g_unichar_isalpha (csv->body.c) : has_rows (csv);

  if (!has_values && !text->options.column) {
    SfLocation whole = sf_locate (text, text->start);

    if (whole.n_lists > 0 && (whole.best.expected || whole.best.values.start > csv->header.at ||
                              whole.best.values.end <= csv->header.at))
      return sf_number_list_read (numbers, &whole, error);
    if (csv->body.c == 0 && whole.best.expected && whole.best.values.start == whole.best.values.end)
      return sf_number_list_read (numbers, &whole, error);
  }
  if (!csv->is_list || csv->body.c == 0)
    return read_table (csv, numbers, error);

  note_title (csv);
  return sf_number_list_read (numbers, &below, error);
}
