#include "input/sf-numbers.h"

#include "base/sf-memory.h"
#include "base/sf-number.h"
#include "input/sf-cases.h"

#include <glib/gi18n.h>

SfNumbers
sf_numbers_new (const SfText *text, gsize n_bytes)
{
  SfNumbers self = { .text = text,
                     .capacity =
                         MIN (n_bytes / 2, text->reader->max_length + SF_MOST_COUNT_LINES) + 1 };

  self.totals = sf_alloc_large ((self.capacity + 1) * sizeof (gint64));
  self.totals[0] = 0;
  return self;
}

void
sf_numbers_clear (SfNumbers *self)
{
  g_free (self->totals);
}

static gint64
get_value (const SfNumbers *self, gsize index)
{
  return (gint64) (self->totals[index + 1] - self->totals[index]);
}

gboolean
sf_numbers_add (SfNumbers *self, const SfToken *token, SfDigitMarks marks, GError **error)
{
  const SfReader *reader = self->text->reader;
  gint64 value = 0;
  SfValueKind kind = sf_token_parse (token, marks, &value);
  guint64 allowance =
      self->first_stands_alone || self->text->options.count_line == SF_COUNT_LINE_SKIP
          ? reader->max_length + SF_MOST_COUNT_LINES
          : 0;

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

gboolean
sf_numbers_is_counted (const SfNumbers *self)
{
  return self->first_stands_alone && get_value (self, 0) == (gint64) self->length - 1;
}

/* For values whose first stands alone, and does not count the others. A count on the line of its
 * values is too easily a coincidence to refuse them for. */
static gboolean
check_cases (const SfNumbers *self, gsize *n_skipped, GError **error)
{
  g_autoptr (GArray) cases = sf_cases_split (sf_cursor_over (self->text, self->source), NULL);
  gint64 first = get_value (self, 0);
  gsize n_cases = cases ? cases->len : 0;

  for (guint i = 0; cases && i < cases->len; i++) {
    if (!g_array_index (cases, SfCase, i).count_stands_alone)
      n_cases = 0;
  }
  if (first == 1 && n_cases == 1 && get_value (self, 1) == (gint64) self->length - 2)
    *n_skipped = 2;
  if (first >= 2 && first == (gint64) self->n_lines - 1)
    n_cases = first;
  if (n_cases < 2)
    return TRUE;

  self->text->report->alternative = SF_COUNT_LINE_KEEP;
  self->text->report->has_cases = cases && cases->len > 1;
  return sf_text_refuse (
      self->text, self->first, SF_ERROR_INPUT, error,
      ngettext ("This looks like a judge’s file with %s case. Give one case at a time.",
                "This looks like a judge’s file with %s cases. Give one case at a time.", n_cases),
      sf_number_grouped (n_cases).text);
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
    return get_value (self, 0) == (gint64) self->length - 1 ||
           sf_refuse_count (text, self->first, get_value (self, 0), self->length - 1, error);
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
    text->report->joined_lines = TRUE;
  if (text->report->joined_lines && text->reader->lines_joined)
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
