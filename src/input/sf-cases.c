#include "input/sf-cases.h"

#include "base/sf-number.h"
#include "input/sf-aside.h"
#include "input/sf-token.h"

#include <glib/gi18n.h>

#define SEPARATORS " \t,;"

/* A line that holds something. */
typedef struct {
  SfCursor next;
  gsize number;
  const char *start;
  SfToken first;
  gsize n_tokens; /* 0 at the end of the text */
} Line;

static void
read_line (Line *self)
{
  SfCursor *cursor = &self->next;

  for (self->n_tokens = 0; self->n_tokens == 0 && cursor->c; sf_cursor_accept (cursor, "\n")) {
    self->number++;
    self->start = cursor->at;
    for (sf_cursor_skip (cursor, SEPARATORS);
         !sf_cursor_at_line_end (cursor) &&
         (sf_char_is_digit (cursor->c) || !sf_skip_aside (cursor, self->n_tokens == 0));
         sf_cursor_skip (cursor, SEPARATORS)) {
      if (self->n_tokens++ == 0)
        sf_token_read (&self->first, cursor, SEPARATORS "\n");
      else
        sf_cursor_skip_to (cursor, SEPARATORS "\n");
    }
  }
}

/* The line's first value, or −1 if that can be no count. */
static gint64
get_count (const Line *self)
{
  gint64 count = -1;

  return sf_token_parse (&self->first, SF_MARKS_NONE, &count) == SF_VALUE_WHOLE ? MAX (count, -1)
                                                                                : -1;
}

/* One way to read the text, and how far it holds. */
typedef struct {
  guint n_cases;
  gboolean complete;
  gboolean ends_in_zero;
  Line failed;    /* the line that starts the case that does not add up */
  gsize n_values; /* in that case */
} Attempt;

static void
split_from (Attempt *self, Line line, GArray *cases)
{
  g_array_set_size (cases, 0);
  for (; line.n_tokens > 0; read_line (&line)) {
    SfCase found = { .text.start = line.start,
                     .line = line.number,
                     .count_stands_alone = line.n_tokens == 1 };
    SfCursor values = sf_cursor_at (line.next.text, line.first.span.end);
    gint64 count = get_count (&line);

    self->failed = line;
    for (self->n_values = line.n_tokens - 1; (gint64) self->n_values < count && line.n_tokens > 0;
         self->n_values += line.n_tokens)
      read_line (&line);
    if ((gint64) self->n_values != count)
      return;

    sf_cursor_skip (&values, SEPARATORS "\n");
    found.text.end = line.next.at;
    found.values = (SfExtent){ MIN (values.at, line.next.at), line.next.at };
    self->n_cases = g_array_append_val (cases, found)->len;
    self->ends_in_zero = count == 0;
  }
  self->complete = TRUE;
}

static void
refuse_case (const Attempt *self, GError **error)
{
  const Line *line = &self->failed;
  gint64 count = get_count (line);

  if (count < 0)
    sf_text_refuse (line->next.text, line->first.span, SF_ERROR_INPUT, error,
                    _ ("A case starts with the number of its values, not with “%s”."),
                    sf_excerpt (line->first.span).text);
  else
    sf_refuse_count (line->next.text, line->first.span, count, self->n_values, error);
}

GArray *
sf_cases_split (SfCursor cursor, GError **error)
{
  g_autoptr (GArray) cases = g_array_new (FALSE, FALSE, sizeof (SfCase));
  Attempt counted = { 0 };
  Attempt uncounted = { 0 };
  Line first = { cursor };
  Line second;
  gint64 n_cases;

  /* A heading such as "Sample Input" is skipped. */
  do
    read_line (&first);
  while (first.n_tokens > 0 && g_unichar_isalpha (g_utf8_get_char (first.first.span.start)));
  if (first.n_tokens == 0) {
    sf_refuse (error, SF_ERROR_INPUT, _ ("There are no values here."));
    return NULL;
  }

  n_cases = first.n_tokens == 1 ? get_count (&first) : -1;
  second = first;
  read_line (&second);
  if (n_cases > 0)
    split_from (&counted, second, cases);
  if (counted.complete &&
      (counted.n_cases == n_cases || (counted.ends_in_zero && counted.n_cases - 1 == n_cases)))
    return g_array_set_size (g_steal_pointer (&cases), (guint) n_cases);

  split_from (&uncounted, first, cases);
  if (uncounted.complete)
    return g_array_set_size (g_steal_pointer (&cases), uncounted.n_cases - uncounted.ends_in_zero);

  /* The reading that holds longer is more likely the one that was meant. */
  if (counted.complete && counted.n_cases > 0)
    sf_text_refuse (cursor.text, first.first.span, SF_ERROR_INPUT, error,
                    ngettext ("The count is %s, but %s case follows.",
                              "The count is %s, but %s cases follow.", counted.n_cases),
                    sf_number (n_cases).text, sf_number_grouped (counted.n_cases).text);
  else if (counted.n_cases > 0 && counted.failed.number >= uncounted.failed.number)
    refuse_case (&counted, error);
  else
    refuse_case (&uncounted, error);
  return NULL;
}

GArray *
sf_cases_split_text (GBytes *text, GCancellable *cancellable, GError **error)
{
  g_auto (SfReadReport) report = { NULL };
  gsize length = g_bytes_get_size (text);
  const char *start = length > 0 ? g_bytes_get_data (text, NULL) : "";
  SfText source = { start, start + length, .report = &report, .cancellable = cancellable };

  return sf_cases_split (sf_cursor_at (&source, start), error);
}
