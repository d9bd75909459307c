#include "checker/sf-table-check.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "base/sf-shared.h"
#include "checker/sf-table-reading.h"
#include "engine/sf-dp.h"

#include <glib/gi18n.h>

#define MOST_SHOWN 6
/* Programs let a number of this size stand for infinity. */
#define HUGE_VALUE 1000000

typedef struct {
  SfAnswerKey *key;
  const SfPrintedTable *table;
  SfTableReading reading;
  gboolean has_filler; /* a number that the program left in the cells that it did not fill */
  gint64 filler;

  /* What comparing found */
  SfKeyEntry recent[MOST_SHOWN]; /* a ring */
  gsize n_compared;
  gsize n_unfilled;
  gboolean wrong; /* the last that was compared */
} Check;

static void
clear_report (SfTableReport *self)
{
  g_free (self->headline);
  g_free (self->detail);
  g_free (self->formula);
  g_free (self->remark);
  g_array_unref (self->subproblems);
}

SF_DEFINE_SHARED_TYPE (SfTableReport, sf_table_report, clear_report)

/* By the indices that the student's own table has. */
static SfPhrase
name_entry (const Check *self, SfKeyEntry entry)
{
  SfTableIndex index = sf_table_reading_locate (&self->reading, entry);

  if (self->reading.quantity == SF_MEANS_GRUNDY)
    return sf_phrase ("g(%s)", sf_number (entry.first).text);
  if (self->key->grid)
    return sf_phrase ("dp[%s][%s]", sf_number (index.row).text, sf_number (index.column).text);
  return sf_phrase ("dp[%s]", sf_number (self->key->of_heaps ? entry.first : index.row).text);
}

static gboolean
is_marker (gint64 value)
{
  return value == -1 || ABS (value) >= HUGE_VALUE;
}

static gboolean
refuse_size (const Check *self, GError **error)
{
  g_autoptr (SfState) start = sf_state_new (self->key->problem, NULL);
  guint count = self->table->cells->len;
  guint64 n_states;
  gsize n_cells;

  if (self->key->grid)
    return sf_refuse (
        error, SF_ERROR_INPUT,
        ngettext (
            "The table has %s row, which does not fit this position. Under these rules a cell has two indices: print a row on each line, for the position that is shown.",
            "The table has %s rows, which do not fit this position. Under these rules a cell has two indices: print a row on each line, for the position that is shown.",
            sf_printed_table_get_last_row (self->table) + 1),
        sf_number_grouped (sf_printed_table_get_last_row (self->table) + 1).text);
  start->game->shape->measure (start, &n_cells, &n_states);
  return sf_refuse (
      error, SF_ERROR_INPUT,
      ngettext (
          "The table has %s value, but that of this position goes from dp[0] to dp[%s]. Was it printed for another position?",
          "The table has %s values, but that of this position goes from dp[0] to dp[%s]. Was it printed for another position?",
          count),
      sf_number_grouped (count).text, sf_number (n_states - 1).text);
}

/* In a square table for two ends, half of the cells stand for no stones of the position. */
static gboolean
is_in_empty_half (const Check *self, const SfPrintedCell *cell)
{
  gint64 first = sf_table_reading_get_first (&self->reading, cell);
  gint64 length = sf_table_reading_get_length (&self->reading, cell);

  return self->key->grid && !self->key->carries &&
         (length <= 0 || first + length > (gint64) self->key->problem->position->length);
}

/* Programs for judges often print a whole array of fixed size. What it holds outside the position
 * tells how it marks a cell that is not filled, unless that is 0, which is also a usual value. */
static gboolean
read_spare_cells (Check *self, GError **error)
{
  gint64 length = (gint64) self->key->problem->position->length;

  for (guint i = 0; i < self->table->cells->len; i++) {
    const SfPrintedCell *cell = &g_array_index (self->table->cells, SfPrintedCell, i);
    gint64 first = sf_table_reading_get_first (&self->reading, cell);
    gboolean in_spare_row = first < 0 || first >= length;

    if (cell->unfilled || !(in_spare_row || is_in_empty_half (self, cell)))
      continue;
    if (is_marker (cell->value)) {
      self->has_filler = TRUE;
      self->filler = cell->value;
    } else if (in_spare_row && cell->value != 0 && first != length) {
      return refuse_size (self, error);
    }
  }
  return TRUE;
}

static gboolean
is_filled (const Check *self, const SfPrintedCell *cell)
{
  return cell && !cell->unfilled && !(self->has_filler && cell->value == self->filler);
}

static gboolean
is_right (Check *self, SfKeyEntry entry, const SfPrintedCell *cell)
{
  return cell && cell->is_number &&
         cell->value == sf_answer_key_get_value (self->key, entry, self->reading.quantity);
}

/* Where the take grows, the usual memo answers the smallest subproblems without storing them. */
static void
read_skipped_cells (Check *self)
{
  SfKeyEntry entry;
  gint64 filler = 0;

  for (gboolean first = TRUE; sf_answer_key_next (self->key, &entry, first); first = FALSE) {
    const SfPrintedCell *cell = sf_table_reading_find (&self->reading, self->table, entry);

    if (entry.length > 2) {
      self->has_filler = TRUE;
      self->filler = filler;
      return;
    }
    if (!cell || cell->unfilled || is_right (self, entry, cell) ||
        (cell->value != 0 && !is_marker (cell->value)))
      return;
    filler = cell->value;
  }
}

/* Stops at the first wrong cell. Only that of the whole position has to be filled. */
static gboolean
compare (Check *self, SfBudget *budget, GError **error)
{
  SfKey start = self->key->of_heaps ? SF_NO_KEY : sf_answer_key_get_start (self->key).key;
  SfKeyEntry entry;

  self->n_compared = self->n_unfilled = 0;
  self->wrong = FALSE;
  for (gboolean first = TRUE; !self->wrong && sf_answer_key_next (self->key, &entry, first);
       first = FALSE) {
    const SfPrintedCell *cell = sf_table_reading_find (&self->reading, self->table, entry);
    gboolean right = is_right (self, entry, cell);

    if (!sf_budget_work (budget, 16, error))
      return FALSE;
    if (right || is_filled (self, cell) || entry.key == start) {
      self->recent[self->n_compared++ % MOST_SHOWN] = entry;
      self->wrong = !right;
    } else {
      self->n_unfilled += entry.has_move && (cell || !self->key->of_heaps);
    }
  }
  return self->n_compared > 0 ||
         sf_refuse (error, SF_ERROR_INPUT, _ ("No cell of this table is filled."));
}

/* A table without indices has a place for each subproblem that has a move. */
static gboolean
check_size (Check *self, SfBudget *budget, GError **error)
{
  SfKeyEntry entry;

  for (gboolean first = TRUE;
       !self->table->labelled && sf_answer_key_next (self->key, &entry, first); first = FALSE) {
    if (!sf_budget_work (budget, 16, error))
      return FALSE;
    if (entry.has_move && !sf_table_reading_find (&self->reading, self->table, entry))
      return refuse_size (self, error);
  }
  if (self->key->carries)
    read_skipped_cells (self);
  return read_spare_cells (self, error);
}

static SfPhrase
format_value (const Check *self, gint64 value)
{
  /* A number other than 0 and 1 is no truth. */
  return sf_quantity_format (self->reading.quantity == SF_MEANS_WIN && (guint64) value <= 1
                                 ? SF_MEANS_WIN
                                 : SF_MEANS_TOTAL,
                             value);
}

static void
list_cells (Check *self, SfTableReport *report)
{
  for (gsize i = self->n_compared - MIN (self->n_compared, MOST_SHOWN); i < self->n_compared; i++) {
    SfKeyEntry entry = self->recent[i % MOST_SHOWN];
    const SfPrintedCell *cell = sf_table_reading_find (&self->reading, self->table, entry);
    gint64 expected = sf_answer_key_get_value (self->key, entry, self->reading.quantity);
    SfSubproblem subproblem = {
      .name = g_strdup (name_entry (self, entry).text),
      .returned = g_strdup (cell && cell->is_number ? format_value (self, cell->value).text
                                                    : _ ("unfilled")),
      .expected = g_strdup (format_value (self, expected).text),
      .right = is_right (self, entry, cell),
    };

    g_array_append_val (report->subproblems, subproblem);
  }
}

static char *
explain_wrong_cell (Check *self, SfTableReport *report)
{
  SfKeyEntry entry = self->recent[(self->n_compared - 1) % MOST_SHOWN];
  const SfPrintedCell *cell = sf_table_reading_find (&self->reading, self->table, entry);
  const SfSubproblem *shown =
      &g_array_index (report->subproblems, SfSubproblem, report->subproblems->len - 1);
  SfExplanation explanation =
      sf_answer_key_explain (self->key, entry, self->reading.quantity, shown->name);

  report->key = entry.key;
  report->formula = explanation.formula;
  report->remark = explanation.sentence;
  if (!cell || !cell->is_number)
    /* Translators: a cell, as "dp[2]", and a value. */
    return g_strdup_printf (_ ("%s should be %s, but is not filled"), shown->name, shown->expected);
  /* Translators: a cell, as "dp[2]", and two values. */
  return g_strdup_printf (_ ("%s should be %s, not %s"), shown->name, shown->expected,
                          shown->returned);
}

static char *
describe_reading (const Check *self)
{
  GString *text = g_string_new (sf_quantity_describe (self->reading.quantity, FALSE));

  if (self->reading.reversed)
    g_string_append_printf (text, " %s", _ ("Its order is reversed."));
  if (self->key->of_heaps && !self->reading.reversed && self->reading.row_offset != 0)
    g_string_append_printf (text, " %s", _ ("It starts at size 1."));
  if (self->n_unfilled > 0) {
    g_string_append_c (text, ' ');
    g_string_append_printf (text,
                            ngettext ("%s cell is not filled, and was not compared.",
                                      "%s cells are not filled, and were not compared.",
                                      self->n_unfilled),
                            sf_number_grouped (self->n_unfilled).text);
  }
  return g_string_free (text, FALSE);
}

/* A wrong program for leads can print the right totals, so a guess of totals proves nothing. */
static gboolean
doubt_totals (const Check *totals, SfTableReport *report, SfBudget *budget, GError **error)
{
  Check leads = *totals;
  g_autofree char *mistake = NULL;

  leads.reading.quantity = SF_MEANS_LEAD;
  if (!compare (&leads, budget, error))
    return FALSE;
  if (!leads.wrong)
    return TRUE;

  g_array_set_size (report->subproblems, 0);
  list_cells (&leads, report);
  mistake = explain_wrong_cell (&leads, report);
  report->verdict = SF_TABLE_UNSURE;
  g_free (report->headline);
  report->headline = g_strdup (_ ("Right as totals, wrong as leads"));
  report->subtitle = sf_quantity_describe (SF_MEANS_LEAD, FALSE);
  g_free (report->detail);
  report->detail = g_strdup_printf (
      /* Translators: %s is as "dp[0] should be −1, not 6". */
      _ ("If your program means the total of the player to move, no cell is wrong. If it means the lead, %s. Choose which it means."),
      mistake);
  return TRUE;
}

static SfTableReport *
write_report (Check *self)
{
  SfTableReport *report = g_atomic_rc_box_new0 (SfTableReport);

  *report = (SfTableReport){
    .verdict = self->wrong            ? SF_TABLE_WRONG
               : self->n_unfilled > 0 ? SF_TABLE_UNSURE
                                      : SF_TABLE_RIGHT,
    .convention = { self->reading.quantity,
                    self->reading.reversed ? SF_ORDER_REVERSED : SF_ORDER_FORWARDS },
    .detail = describe_reading (self),
    .subproblems = sf_subproblems_new (),
    .key = SF_NO_KEY,
  };
  list_cells (self, report);
  report->headline = self->wrong ? explain_wrong_cell (self, report)
                                 : g_strdup (self->n_unfilled > 0 ? _ ("Every filled cell is right")
                                                                  : _ ("Every cell is right"));
  return report;
}

static gboolean
fit_table (Check *self, SfTableConvention given, SfBudget *budget, GError **error)
{
  SfAnswerKey *key = self->key;

  if (self->table->truths && !key->of_heaps)
    return sf_refuse (
        error, SF_ERROR_INPUT,
        _ ("The table holds true or false, but under these rules its cells are points."));
  if (key->of_heaps &&
      !sf_answer_key_extend (key, sf_printed_table_get_last_row (self->table) + 1, budget, error))
    return FALSE;
  self->reading = sf_table_reading_infer (key, self->table, given);

  /* No Grundy value is negative, so −1 is a memo's mark. */
  self->has_filler = key->of_heaps;
  self->filler = -1;
  return key->of_heaps || check_size (self, budget, error);
}

SfTableReport *
sf_check_table (const SfProblem *problem, const char *text, SfTableConvention given,
                SfBudget *budget, GError **error)
{
  g_auto (SfAnswerKey) key = { NULL };
  g_auto (SfPrintedTable) table = { NULL };
  g_autoptr (SfTableReport) report = NULL;
  Check self = { &key, &table };

  if (!sf_quantity_fits (given.quantity, problem))
    given.quantity = SF_ANY_QUANTITY;
  if (!sf_answer_key_init (&key, problem, budget, error) ||
      !sf_printed_table_read (&table, text, key.grid, budget->cancellable, error) ||
      !fit_table (&self, given, budget, error) || !compare (&self, budget, error))
    return NULL;

  report = write_report (&self);
  if (!self.wrong && self.reading.quantity == SF_MEANS_TOTAL && given.quantity == SF_ANY_QUANTITY &&
      !doubt_totals (&self, report, budget, error))
    return NULL;
  return g_steal_pointer (&report);
}
