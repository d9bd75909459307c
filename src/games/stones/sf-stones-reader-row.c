#include "games/stones/sf-stones-reader-row.h"

#include "base/sf-memory.h"
#include "base/sf-number.h"
#include "games/stones/sf-stones.h"

#include <glib/gi18n.h>

/* Count lines are read as values at first, so the limits are checked in full only at the end. */
#define MOST_COUNT_LINES 2
#define MOST_VALUES (SF_STONES_MAX_LENGTH + MOST_COUNT_LINES)

#define TOO_LONG _ ("There are more stones than the limit of %s.")

SfRow
sf_row_new (const SfText *text, gsize n_bytes)
{
  SfRow self = { .text = text, .capacity = MIN (n_bytes / 2, MOST_VALUES) + 1 };

  self.totals = sf_alloc_large ((self.capacity + 1) * sizeof (gint64));
  self.totals[0] = 0;
  return self;
}

void
sf_row_clear (SfRow *self)
{
  g_free (self->totals);
  g_free (self->line_starts);
}

static gint64
get_value (const SfRow *self, gsize index)
{
  return self->totals[index + 1] - self->totals[index];
}

static gboolean
refuse_length (const SfRow *self, GError **error)
{
  return sf_text_refuse (self->text, self->last, SF_ERROR_LIMIT, error, TOO_LONG,
                         sf_number_grouped (SF_STONES_MAX_LENGTH).text);
}

gboolean
sf_row_check_length (const SfRow *self, GError **error)
{
  gboolean may_be_counted =
      self->first_stands_alone &&
      (self->n_lines < self->length || self->text->options.count_line == SF_COUNT_LINE_SKIP);

  if (self->length <= (may_be_counted ? MOST_VALUES : SF_STONES_MAX_LENGTH))
    return TRUE;
  g_set_error (error, SF_ERROR, SF_ERROR_LIMIT, TOO_LONG,
               sf_number_grouped (SF_STONES_MAX_LENGTH).text);
  return FALSE;
}

gboolean
sf_row_add (SfRow *self, const SfWord *word, SfMarks marks, GError **error)
{
  gint64 value = 0;
  SfValueKind kind = sf_word_parse (word, marks, &value);
  guint64 allowance = self->first_stands_alone ? MOST_VALUES : 0;

  self->magnitude += ABS (value);
  if (kind == SF_VALUE_WHOLE && self->magnitude > SF_STONES_MAX_MAGNITUDE + allowance)
    kind = SF_VALUE_TOO_LARGE;
  if (kind != SF_VALUE_WHOLE)
    return sf_value_refuse (self->text, word->span, kind, error);

  self->last = word->span;
  if (self->length == self->capacity)
    return refuse_length (self, error);
  if (self->length == 0)
    self->first = word->span;
  self->totals[self->length + 1] = self->totals[self->length] + value;
  self->length++;

  if (!self->point_noted && sf_word_has_unclear_point (word)) {
    sf_text_add_note (self->text, _ ("“%s” was read as %s."), sf_excerpt (word->span).text,
                      sf_number (value).text);
    self->point_noted = TRUE;
  }
  return TRUE;
}

void
sf_row_start_line (SfRow *self)
{
  if (!self->line_starts)
    self->line_starts = g_malloc0 (self->capacity / 8 + 1);
  self->line_starts[self->length / 8] |= 1 << self->length % 8;
  self->first_stands_alone |= self->length == 1;
  self->n_lines++;
}

static gboolean
starts_line (const SfRow *self, gsize index)
{
  return index == self->length || self->line_starts[index / 8] >> index % 8 & 1;
}

gboolean
sf_row_is_counted (const SfRow *self)
{
  return self->first_stands_alone && get_value (self, 0) == (gint64) self->length - 1;
}

/* How many cases there are from `index` on, each a line with a count and then as many values. 0 if
 * the values do not fall into such cases. A count of 0 at the end is a judge's sign to stop. */
static gsize
count_cases (const SfRow *self, gsize index)
{
  gsize n_cases = 0;

  while (index < self->length) {
    gint64 count = get_value (self, index);

    if (!starts_line (self, index) || !starts_line (self, index + 1) || count < 0 ||
        count >= (gint64) (self->length - index))
      return 0;
    index += count + 1;
    n_cases += count > 0 || index < self->length;
  }
  return n_cases;
}

/* For a row whose first value stands alone, and does not count the values that follow. */
static gboolean
check_cases (const SfRow *self, gsize *n_skipped, GError **error)
{
  gint64 first = get_value (self, 0);
  gsize n_cases = count_cases (self, 0);

  if (first == 1 && count_cases (self, 1) == 1 &&
      get_value (self, 1) == (gint64) self->length - 2) {
    *n_skipped = 2;
    return TRUE;
  }
  if (first >= 2 &&
      (first == (gint64) count_cases (self, 1) || first == (gint64) self->n_lines - 1))
    n_cases = first;
  if (n_cases < 2)
    return TRUE;

  self->text->report->alternative = SF_COUNT_LINE_KEEP;
  return sf_text_refuse (
      self->text, self->first, SF_ERROR_INPUT, error,
      ngettext ("This looks like a judge’s file with %s case. Give one case at a time.",
                "This looks like a judge’s file with %s cases. Give one case at a time.", n_cases),
      sf_number_grouped (n_cases).text);
}

static gboolean
check_count_line (const SfRow *self, GError **error)
{
  gsize n_values = self->length - 1;

  if (!self->first_stands_alone && !(self->length == 1 && self->n_lines == 1))
    return sf_text_refuse (self->text, self->first, SF_ERROR_INPUT, error,
                           _ ("A count must stand alone on the first line."));
  if (get_value (self, 0) == (gint64) n_values)
    return TRUE;
  return sf_text_refuse (self->text, self->first, SF_ERROR_INPUT, error,
                         ngettext ("The count is %s, but %s value follows.",
                                   "The count is %s, but %s values follow.", n_values),
                         sf_number (get_value (self, 0)).text, sf_number_grouped (n_values).text);
}

/* Works out how many of the first values are counts, and notes each choice. */
static gboolean
find_count_lines (const SfRow *self, gsize *n_skipped, GError **error)
{
  const SfText *text = self->text;
  gboolean guess = text->options.count_line == SF_COUNT_LINE_GUESS;
  gboolean one_to_a_line = self->n_lines == self->length;

  *n_skipped = 0;
  if (text->options.count_line == SF_COUNT_LINE_SKIP && self->length > 0) {
    *n_skipped = 1;
    return check_count_line (self, error);
  }

  if (guess && sf_row_is_counted (self) && one_to_a_line) {
    sf_text_add_note (
        text, _ ("The first line, %s, was read as a stone, but it could be the number of stones."),
        sf_number (get_value (self, 0)).text);
    text->report->alternative = SF_COUNT_LINE_SKIP;
  } else if (guess && sf_row_is_counted (self)) {
    *n_skipped = 1;
  } else if (guess && self->first_stands_alone && !one_to_a_line &&
             !check_cases (self, n_skipped, error)) {
    return FALSE;
  }

  if (*n_skipped == 1)
    sf_text_add_note (text, _ ("The first line, %s, was read as the number of stones."),
                      sf_number (get_value (self, 0)).text);
  else if (*n_skipped == 2)
    sf_text_add_note (text,
                      _ ("The first two lines were read as the numbers of cases and of stones."));
  else if (self->n_lines > 1 && !one_to_a_line && !sf_row_is_counted (self))
    sf_text_add_note (text, _ ("The values on all lines were read as one row of stones."));
  if (*n_skipped > 0)
    text->report->alternative = SF_COUNT_LINE_KEEP;
  return TRUE;
}

SfPosition *
sf_row_finish (SfRow *self, GError **error)
{
  gsize n_skipped;
  gsize length;
  gsize n_bytes;
  gint64 skipped_total;

  if (!find_count_lines (self, &n_skipped, error))
    return NULL;

  length = self->length - n_skipped;
  skipped_total = self->totals[n_skipped];
  if (length > SF_STONES_MAX_LENGTH) {
    refuse_length (self, error);
    return NULL;
  }
  if (self->magnitude - skipped_total > SF_STONES_MAX_MAGNITUDE) {
    sf_value_refuse (self->text, self->last, SF_VALUE_TOO_LARGE, error);
    return NULL;
  }

  for (gsize i = 0; n_skipped > 0 && i <= length; i++)
    self->totals[i] = self->totals[i + n_skipped] - skipped_total;
  n_bytes = (length + 1) * sizeof (gint64);
  return sf_position_new_take (&sf_stones_game, length,
                               g_realloc (g_steal_pointer (&self->totals), n_bytes), n_bytes);
}
