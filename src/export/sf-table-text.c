#include "export/sf-text-formats.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "input/sf-read-types.h"
#include "render/sf-tex.h"
#include "render/sf-typeset.h"
#include "scene/sf-table-figure.h"

#include <glib/gi18n.h>

#define MAX_CSV_CELLS 3000000
#define MAX_MARKDOWN_CELLS 100000
/* Within the largest box of TeX, even as one column. */
#define MAX_TABULAR_CELLS 2000
/* The header by which the reader knows the column of a position, in every language. */
#define POSITION_HEADER "stone"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static gboolean
check_size (const SfTable *table, gint64 limit, GError **error)
{
  if (table->n_rows <= limit / table->n_columns)
    return TRUE;
  return sf_refuse (
      error, SF_ERROR_LIMIT,
      _ ("This table is too large: in this format, the limit on cells is %s. Choose a "
         "shorter position."),
      sf_number_grouped ((guint64) limit).text);
}

static gboolean
has_row (const SfSolvedSlide *solved, gint64 row)
{
  SfTable *table = solved->table;

  return row < table->n_rows &&
         (!table->grows ||
          sf_table_get_cell (table, row, table->n_columns - 1).step <= solved->step);
}

/* Empty where the figure shows nothing. */
static SfCell
get_cell (const SfSolvedSlide *solved, gint64 row, gint64 column)
{
  SfTableFigure figure = { .step = solved->step, .hide_answers = solved->slide->hide_answers };
  SfCell cell = sf_table_get_cell (solved->table, row, column);

  if ((cell.kind == SF_CELL_VALUE || cell.kind == SF_CELL_WORKING) &&
      !sf_table_figure_shows_value (&figure, &cell))
    return (SfCell){ cell.kind };
  return cell;
}

/* A spreadsheet takes a field that starts with a sign for a formula, unless an apostrophe leads. */
static void
add_csv_text (GString *csv, const char *text)
{
  g_autofree char *clean = g_strstrip (g_strdelimit (sf_text_clean (text), "\n", ' '));
  g_autofree char *plain = g_utf8_normalize (clean, -1, G_NORMALIZE_NFKC);
  g_autoptr (GString) field = g_string_new (clean);

  if (*g_strchug (plain) && strchr ("=+-@", *plain))
    g_string_prepend_c (field, '\'');
  g_string_replace (field, "\"", "\"\"", 0);
  g_string_append_printf (csv, strpbrk (clean, "\",;|#/") ? "\"%s\"" : "%s", field->str);
}

static gboolean
is_number (const SfCell *cell)
{
  return g_str_equal (cell->text, sf_number_signed (cell->value).text) ||
         g_str_equal (cell->text, sf_number (cell->value).text) ||
         g_str_equal (cell->text, sf_number_grouped ((guint64) cell->value).text);
}

static void
add_csv_cell (GString *csv, const SfCell *cell)
{
  g_autoptr (GString) text = NULL;

  if (*cell->text == '\0')
    return;
  if (is_number (cell)) {
    g_string_append_printf (csv, "%" G_GINT64_FORMAT, cell->value);
    return;
  }
  text = g_string_new (cell->text);
  g_string_replace (text, "−", "-", 0);
  add_csv_text (csv, text->str);
}

/* Adds what the table has for programs to read in this place, if that is not what it shows. */
static gboolean
add_csv_field (GString *csv, SfTable *table, gint64 row, gint64 column)
{
  SfPhrase field;

  if (!table->klass->get_field || !table->klass->get_field (table, row, column, &field))
    return FALSE;
  if (*field.text)
    add_csv_text (csv, field.text);
  return TRUE;
}

/* A grid has no column for the position, so one is added after its first. */
static gboolean
adds_position (const SfSolvedSlide *solved, gint64 column)
{
  return column == 0 && solved->table->grid && solved->table->row_per_cell;
}

/* The title and the note have columns of their own, where they cannot be taken for values. */
static void
end_csv_row (GString *csv, const SfSlide *slide, const char *title, const char *note)
{
  if (*slide->title) {
    g_string_append_c (csv, ',');
    add_csv_text (csv, title);
  }
  if (*slide->note) {
    g_string_append_c (csv, ',');
    add_csv_text (csv, note);
  }
  g_string_append (csv, "\r\n");
}

static void
add_csv_header (GString *csv, const SfSolvedSlide *solved)
{
  for (gint64 i = 0; i < solved->table->n_columns; i++) {
    SfColumn column = sf_table_get_column (solved->table, i);

    g_string_append (csv, i > 0 ? "," : "");
    if (!add_csv_field (csv, solved->table, -1, i))
      add_csv_text (csv, column.kind == SF_CELL_GIVEN && solved->table->row_per_cell
                             ? POSITION_HEADER
                             : column.title);
    if (adds_position (solved, i))
      g_string_append (csv, "," POSITION_HEADER);
  }
  end_csv_row (csv, solved->slide, "title", "note");
}

GBytes *
sf_csv_write (const SfSolvedSlide *solved, GError **error)
{
  const SfSlide *slide = solved->slide;
  const SfPosition *position = slide->problem.position;
  g_autoptr (GString) csv = g_string_new (NULL);

  if (!check_size (solved->table, MAX_CSV_CELLS, error))
    return NULL;

  /* A header with no values under it would not open again. */
  if (solved->table->row_per_cell && position->length == 0) {
    char *text = sf_position_format (position);

    return g_bytes_new_take (text, strlen (text));
  }

  add_csv_header (csv, solved);
  for (gint64 row = 0; has_row (solved, row); row++) {
    if (!sf_budget_poll (solved->budget, error))
      return NULL;
    for (gint64 column = 0; column < solved->table->n_columns; column++) {
      SfCell cell = get_cell (solved, row, column);

      g_string_append (csv, column > 0 ? "," : "");
      if (*cell.text && !add_csv_field (csv, solved->table, row, column))
        add_csv_cell (csv, &cell);
      if (adds_position (solved, column))
        g_string_append_printf (csv, ",%" G_GINT64_FORMAT, sf_position_get_cell (position, row));
    }
    end_csv_row (csv, slide, row == 0 ? slide->title : "", row == 0 ? slide->note : "");
  }

  if (position->carry > 0)
    g_string_append_printf (csv, "(%c=%u)\r\n", position->game->reader->carry_letter,
                            position->carry);

  /* Without it, some spreadsheets assume an old character set. */
  if (!g_str_is_ascii (csv->str))
    g_string_prepend (csv, BYTE_ORDER_MARK);
  return g_string_free_to_bytes (g_steal_pointer (&csv));
}

static void
add_markdown_text (GString *markdown, const char *text)
{
  for (; *text; text++) {
    if (strchr ("\\`*_[]<>|#&~$!@", *text))
      g_string_append_c (markdown, '\\');
    g_string_append_c (markdown, *text);
  }
}

/* Each line becomes a paragraph, and none a list or a rule. */
static void
add_paragraphs (GString *markdown, const char *text)
{
  g_autofree char *clean = sf_text_clean (text);
  g_auto (GStrv) lines = g_strsplit (clean, "\n", -1);

  for (guint i = 0; lines[i]; i++) {
    const char *line = g_strstrip (lines[i]);
    gsize digits = strspn (line, "0123456789");

    if (*line == '\0')
      continue;
    g_string_append_len (markdown, line, (gssize) digits);
    if (line[digits] && strchr (digits > 0 ? ".)" : "+-=:", line[digits]))
      g_string_append_c (markdown, '\\');
    add_markdown_text (markdown, line + digits);
    g_string_append (markdown, "\n\n");
  }
}

static void
add_markdown_table (GString *markdown, const SfSolvedSlide *solved)
{
  SfTable *table = solved->table;

  for (gint64 column = 0; column < table->n_columns; column++) {
    g_string_append (markdown, "| ");
    add_markdown_text (markdown, sf_table_get_column (table, column).title);
    g_string_append_c (markdown, ' ');
  }
  g_string_append (markdown, "|\n");
  for (gint64 column = 0; column < table->n_columns; column++)
    g_string_append (markdown, "|--:");
  g_string_append (markdown, "|\n");

  for (gint64 row = 0; has_row (solved, row); row++) {
    for (gint64 column = 0; column < table->n_columns; column++) {
      SfCell cell = get_cell (solved, row, column);
      const char *mark = cell.best || cell.exception ? "**" : "";

      if (*cell.text && sf_table_get_column (table, column).monospace)
        mark = "`";
      g_string_append_printf (markdown, "| %s", mark);
      add_markdown_text (markdown, cell.text);
      g_string_append_printf (markdown, "%s ", mark);
    }
    g_string_append (markdown, "|\n");
  }
  g_string_append_c (markdown, '\n');
}

GBytes *
sf_markdown_write (const SfSolvedSlide *solved, const SfFigureWords *captions, GError **error)
{
  g_autofree char *title = g_strdelimit (sf_text_clean (solved->slide->title), "\n", ' ');
  GString *markdown;

  if (!check_size (solved->table, MAX_MARKDOWN_CELLS, error))
    return NULL;

  markdown = g_string_new (*g_strstrip (title) ? "## " : "");
  add_paragraphs (markdown, title);
  add_paragraphs (markdown, solved->slide->note);
  add_paragraphs (markdown, captions->setting);
  add_markdown_table (markdown, solved);
  add_paragraphs (markdown, captions->explanation);
  add_paragraphs (markdown, captions->legend);
  g_string_truncate (markdown, markdown->len - 1);
  return g_string_free_to_bytes (markdown);
}

static void
add_tex_paragraphs (GString *tex, const char *text, const char *style)
{
  g_autofree char *clean = sf_text_clean (text);
  g_auto (GStrv) lines = g_strsplit (clean, "\n", -1);

  for (guint i = 0; lines[i]; i++) {
    if (*g_strstrip (lines[i])) {
      g_string_append_printf (tex, "\\parbox{12cm}{\\raggedright\\strut%s ", style);
      sf_tex_add_text (tex, lines[i]);
      g_string_append (tex, "\\strut}\n\n");
    }
  }
}

/* The braces keep a row from being read as an argument of the line end before it. */
static void
add_tex_cell (GString *tex, gint64 column, const char *text, const char *style)
{
  g_string_append_printf (tex, "%s%s{", column > 0 ? " & " : "  ", *text ? style : "");
  sf_tex_add_text (tex, text);
  g_string_append_c (tex, '}');
}

static void
add_tabular (GString *tex, const SfSolvedSlide *solved)
{
  SfTable *table = solved->table;

  g_string_append_printf (tex, "\\begin{tabular}{*{%d}{r}}\n  \\hline\n", (int) table->n_columns);
  for (gint64 column = 0; column < table->n_columns; column++)
    add_tex_cell (tex, column, sf_table_get_column (table, column).title, "");
  g_string_append (tex, " \\\\\n  \\hline\n");

  for (gint64 row = 0; has_row (solved, row); row++) {
    for (gint64 column = 0; column < table->n_columns; column++) {
      SfCell cell = get_cell (solved, row, column);

      add_tex_cell (tex, column, cell.text,
                    sf_table_get_column (table, column).monospace ? "\\texttt"
                    : cell.best || cell.exception                 ? "\\textbf"
                                                                  : "");
    }
    g_string_append (tex, " \\\\\n");
  }
  g_string_append (tex, "  \\hline\n\\end{tabular}\n\n");
}

GBytes *
sf_tabular_write (const SfSolvedSlide *solved, const SfFigureWords *captions, GError **error)
{
  GString *tex;

  if (!check_size (solved->table, MAX_TABULAR_CELLS, error))
    return NULL;

  tex = g_string_new ("\\documentclass[varwidth=\\maxdimen,border=6pt]{standalone}\n"
                      "\\usepackage{graphicx}\n"
                      "\\begin{document}\n");
  g_string_append (tex, sf_tex_definitions);
  add_tex_paragraphs (tex, solved->slide->title, "\\bfseries");
  add_tex_paragraphs (tex, solved->slide->note, "");
  add_tex_paragraphs (tex, captions->setting, "\\small");
  add_tabular (tex, solved);
  add_tex_paragraphs (tex, captions->explanation, "");
  add_tex_paragraphs (tex, captions->legend, "\\small");
  g_string_append (tex, "\\end{document}\n");
  return g_string_free_to_bytes (tex);
}
