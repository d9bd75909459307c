#include "input/sf-numbers.h"

#include "base/sf-memory.h"
#include "base/sf-number.h"

#include <glib/gi18n.h>

/* Count lines are read as values at first, so the limits are checked in full only at the end. */
#define MOST_COUNT_LINES 2

SfNumbers
sf_numbers_new (const SfText *text, gsize n_bytes)
{
  SfNumbers self = { .text = text,
                     .capacity =
                         MIN (n_bytes / 2, text->reader->max_length + MOST_COUNT_LINES) + 1 };

  self.totals = sf_alloc_large ((self.capacity + 1) * sizeof (gint64));
  self.totals[0] = 0;
  return self;
}

void
sf_numbers_clear (SfNumbers *self)
{
  g_free (self->totals);
  g_free (self->line_starts);
}

static gint64
get_value (const SfNumbers *self, gsize index)
{
  return (gint64) (self->totals[index + 1] - self->totals[index]);
}

gboolean
sf_numbers_check_length (const SfNumbers *self, GError **error)
{
  gboolean may_be_counted =
      self->first_stands_alone &&
      (self->n_lines < self->length || self->text->options.count_line == SF_COUNT_LINE_SKIP);

  return self->length <= self->text->reader->max_length + (may_be_counted ? MOST_COUNT_LINES : 0) ||
         sf_text_refuse_length (self->text, NULL, error);
}

gboolean
sf_numbers_add (SfNumbers *self, const SfToken *token, SfDigitMarks marks, GError **error)
{
  const SfReader *reader = self->text->reader;
  gint64 value = 0;
  SfValueKind kind = sf_token_parse (token, marks, &value);
  guint64 allowance = self->first_stands_alone ? reader->max_length + MOST_COUNT_LINES : 0;

  self->magnitude += ABS (value);
  if (kind == SF_VALUE_WHOLE &&
      (value > reader->max_value ||
       (reader->max_sum > 0 && self->magnitude > reader->max_sum + allowance)))
    kind = SF_VALUE_TOO_LARGE;
  else if (kind == SF_VALUE_WHOLE && value < reader->min_value)
    kind = SF_VALUE_TOO_SMALL;
  if (kind != SF_VALUE_WHOLE)
    return sf_value_refuse (self->text, token->span, kind, error);

  self->last = token->span;
  if (self->length == self->capacity)
    return sf_text_refuse_length (self->text, &self->last, error);
  if (self->length == 0)
    self->first = token->span;
  self->totals[self->length + 1] = self->totals[self->length] + value;
  self->length++;

  if (!self->point_noted && sf_token_has_unclear_point (token)) {
    sf_text_add_note (self->text, _ ("“%s” was read as %s."), sf_excerpt (token->span).text,
                      sf_number (value).text);
    self->point_noted = TRUE;
  }
  return TRUE;
}

void
sf_numbers_start_line (SfNumbers *self)
{
  if (!self->line_starts)
    self->line_starts = g_malloc0 (self->capacity / 8 + 1);
  self->line_starts[self->length / 8] |= 1 << self->length % 8;
  self->first_stands_alone |= self->length == 1;
  self->n_lines++;
}

static gboolean
starts_line (const SfNumbers *self, gsize index)
{
  return index == self->length || self->line_starts[index / 8] >> index % 8 & 1;
}

gboolean
sf_numbers_is_counted (const SfNumbers *self)
{
  return self->first_stands_alone && get_value (self, 0) == (gint64) self->length - 1;
}

/* How many cases there are from `index` on, each a line with a count and then as many values. 0 if
 * the values do not fall into such cases. A count of 0 at the end is a judge's sign to stop. */
static gsize
count_cases (const SfNumbers *self, gsize index)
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
check_cases (const SfNumbers *self, gsize *n_skipped, GError **error)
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
check_count_line (const SfNumbers *self, GError **error)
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

static void
add_note (const SfNumbers *self, const char *sentence)
{
  g_autofree char *note = sf_format_sentence (sentence, sf_number (get_value (self, 0)).text);

  sf_text_add_note (self->text, "%s", note);
}

/* Works out how many of the first values are counts, and notes each choice. */
static gboolean
find_count_lines (const SfNumbers *self, gsize *n_skipped, GError **error)
{
  const SfText *text = self->text;
  gboolean guess = text->options.count_line == SF_COUNT_LINE_GUESS;
  gboolean one_to_a_line = self->n_lines == self->length;

  *n_skipped = 0;
  if (text->options.count_line == SF_COUNT_LINE_SKIP && self->length > 0) {
    *n_skipped = 1;
    return check_count_line (self, error);
  }

  if (guess && sf_numbers_is_counted (self) && one_to_a_line) {
    add_note (self, text->reader->count_kept);
    text->report->alternative = SF_COUNT_LINE_SKIP;
  } else if (guess && sf_numbers_is_counted (self)) {
    *n_skipped = 1;
  } else if (guess && self->first_stands_alone && !one_to_a_line &&
             !check_cases (self, n_skipped, error)) {
    return FALSE;
  }

  if (*n_skipped == 1)
    add_note (self, text->reader->count_skipped);
  else if (*n_skipped == 2)
    add_note (self, text->reader->two_counts_skipped);
  else if (self->n_lines > 1 && !one_to_a_line && !sf_numbers_is_counted (self))
    add_note (self, text->reader->lines_joined);
  if (*n_skipped > 0)
    text->report->alternative = SF_COUNT_LINE_KEEP;
  return TRUE;
}

gboolean
sf_numbers_finish (SfNumbers *self, SfSequence *out, GError **error)
{
  const SfReader *reader = self->text->reader;
  gsize n_skipped;
  gsize length;
  gsize n_bytes;
  guint64 skipped_total;

  if (!find_count_lines (self, &n_skipped, error))
    return FALSE;

  length = self->length - n_skipped;
  skipped_total = self->totals[n_skipped];
  if (length > reader->max_length)
    return sf_text_refuse_length (self->text, &self->last, error);
  if (reader->max_sum > 0 && self->magnitude - skipped_total > reader->max_sum)
    return sf_value_refuse (self->text, self->last, SF_VALUE_TOO_LARGE, error);

  for (gsize i = 0; n_skipped > 0 && i <= length; i++)
    self->totals[i] = self->totals[i + n_skipped] - skipped_total;
  n_bytes = (length + 1) * sizeof (gint64);
  *out = (SfSequence){ g_realloc (g_steal_pointer (&self->totals), n_bytes), n_bytes, length };
  return TRUE;
}
