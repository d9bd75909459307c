#include "games/sf-judge-input.h"

#include "base/sf-number.h"
#include "game/sf-read.h"
#include "input/sf-cases.h"
#include "input/sf-reader.h"

#include <glib/gi18n.h>

#define MAX_CASES 1000000
#define MAX_NUMBERS 25000000

/* All the numbers of a file. Like a judge's own program, this pays no heed to where lines end. */
typedef struct {
  const SfGame *game;
  const guint64 *totals;
  gsize length;
  gsize next;
  GPtrArray *cases;
} Numbers;

static gint64
take_number (Numbers *self)
{
  self->next++;
  return (gint64) (self->totals[self->next] - self->totals[self->next - 1]);
}

static gboolean
check_room (const GPtrArray *cases, GError **error)
{
  return cases->len < MAX_CASES ||
         sf_refuse (error, SF_ERROR_LIMIT, _ ("There are more cases than the limit of %s."),
                    sf_number_grouped (MAX_CASES).text);
}

static gboolean
take_case (Numbers *self, gint64 count, GError **error)
{
  gsize n_left = self->length - self->next;
  g_autofree gint64 *values = NULL;
  SfPosition *position;

  if (count < 0 || (guint64) count > n_left)
    return sf_refuse (error, SF_ERROR_INPUT,
                      ngettext ("The count of case %s is %s, but %s value follows.",
                                "The count of case %s is %s, but %s values follow.", n_left),
                      sf_number_grouped (self->cases->len + 1).text, sf_number (count).text,
                      sf_number_grouped (n_left).text);
  if (!check_room (self->cases, error))
    return FALSE;

  values = g_new (gint64, count + 1);
  for (gint64 i = 0; i < count; i++)
    values[i] = take_number (self);
  position = sf_position_new (self->game, values, count, error);
  if (position)
    g_ptr_array_add (self->cases, position);
  return position != NULL;
}

static gboolean
take_counted_cases (Numbers *self, GError **error)
{
  gint64 n_cases = self->length > 0 ? take_number (self) : 0;

  while (self->next < self->length && self->cases->len < n_cases) {
    if (!take_case (self, take_number (self), error))
      return FALSE;
  }
  if (self->cases->len != n_cases)
    return sf_refuse (error, SF_ERROR_INPUT,
                      ngettext ("The count is %s, but %s case follows.",
                                "The count is %s, but %s cases follow.", self->cases->len),
                      sf_number (n_cases).text, sf_number_grouped (self->cases->len).text);
  return self->next == self->length ||
         sf_refuse (error, SF_ERROR_INPUT,
                    _ ("The input starts with the number of cases, %s, but it goes on after them."),
                    sf_number (n_cases).text);
}

/* The closing 0 may be missing. */
static gboolean
take_cases_until_zero (Numbers *self, GError **error)
{
  for (gint64 count; self->next < self->length && (count = take_number (self)) != 0;) {
    if (!take_case (self, count, error))
      return FALSE;
  }
  return self->next == self->length ||
         sf_refuse (error, SF_ERROR_INPUT,
                    _ ("The count of case %s is 0, which ends the input, but more follows."),
                    sf_number_grouped (self->cases->len + 1).text);
}

static gboolean
take_cases (Numbers *self, SfJudgeLayout layout, GError **error)
{
  if (layout == SF_LAYOUT_CASES)
    return take_counted_cases (self, error);
  if (layout == SF_LAYOUT_UNTIL_ZERO)
    return take_cases_until_zero (self, error);

  while (self->next < self->length) {
    if (!take_case (self, 1, error))
      return FALSE;
  }
  return TRUE;
}

/* One wrong count puts all later ones out of step. The ends of lines can tell where it was. */
static void
locate_wrong_count (GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) text = sf_decode_text (bytes, SF_DECODE_LENIENT, NULL, NULL);
  g_autoptr (GError) located = NULL;
  g_autoptr (GArray) cases = text ? sf_cases_split_text (text, NULL, &located) : NULL;

  if (located) {
    g_clear_error (error);
    g_propagate_error (error, g_steal_pointer (&located));
  }
}

static gboolean
read_numbers (const SfNamedProblem *problem, GBytes *bytes, GPtrArray *cases, SfReadReport *report,
              GError **error)
{
  const SfGame *game = sf_named_problem_get_game (problem);
  SfReadOptions options = {
    .count_line = problem->layout == SF_LAYOUT_COUNTED ? SF_COUNT_LINE_SKIP : SF_COUNT_LINE_KEEP,
  };
  SfReader reader = *game->reader;
  g_autoptr (GError) refusal = NULL;
  g_autofree guint64 *totals = NULL;
  SfSequence all;

  /* The limits of a position hold for each case, not for the file. */
  reader.max_length = MAX_NUMBERS;
  reader.too_long = N_ ("There are more values than the limit of %s.");
  reader.max_sum = 0;
  reader.lines_joined = NULL;
  reader.carry_letter = 0;
  if (!sf_reader_read_text (&reader, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                            &options, &all, report, NULL, error))
    return FALSE;

  totals = all.data;
  if (take_cases (&(Numbers){ game, totals, all.length, .cases = cases }, problem->layout,
                  &refusal))
    return TRUE;
  if (g_error_matches (refusal, SF_ERROR, SF_ERROR_INPUT))
    locate_wrong_count (bytes, &refusal);
  g_propagate_error (error, g_steal_pointer (&refusal));
  return FALSE;
}

/* A judge's box of test cases has an argument in brackets or quotes on each line. */
static gboolean
read_lines (const SfGame *game, GBytes *bytes, GPtrArray *cases)
{
  g_autoptr (GBytes) decoded = sf_decode_text (bytes, SF_DECODE_LENIENT, NULL, NULL);
  gsize length = decoded ? g_bytes_get_size (decoded) : 0;
  const char *start = length > 0 ? g_bytes_get_data (decoded, NULL) : "";
  SfText text = { start, start + length };
  SfCursor cursor = sf_cursor_at (&text, start);

  for (sf_cursor_skip (&cursor, " \t\n"); cursor.c; sf_cursor_skip (&cursor, " \t\n")) {
    SfPosition *position;

    start = cursor.at;
    if (!sf_char_in (cursor.c, "[\"") || !check_room (cases, NULL))
      return FALSE;
    sf_cursor_skip_to (&cursor, "\n");
    position = sf_read_text (game, start, cursor.at - start, NULL, NULL, NULL, NULL);
    if (!position)
      return FALSE;
    g_ptr_array_add (cases, position);
  }
  return cases->len > 1;
}

static gboolean
read_position (const SfNamedProblem *problem, GBytes *bytes, GPtrArray *cases, SfReadReport *report,
               GError **error)
{
  const SfGame *game = sf_named_problem_get_game (problem);
  gboolean counted = problem->layout == SF_LAYOUT_COUNTED;
  SfReadOptions options = { .count_line = counted ? SF_COUNT_LINE_SKIP : SF_COUNT_LINE_GUESS };
  g_autoptr (GError) refusal = NULL;
  SfPosition *position = sf_read_text (game, g_bytes_get_data (bytes, NULL),
                                       g_bytes_get_size (bytes), &options, report, NULL, &refusal);

  if (position) {
    g_ptr_array_add (cases, position);
  } else if (counted || !read_lines (game, bytes, cases)) {
    g_propagate_error (error, g_steal_pointer (&refusal));
    return FALSE;
  }
  return TRUE;
}

/* The "piles =" of a statement's example is expected, so it is not worth the reader's note. Spaces
 * take its place, which keeps the columns of errors right. */
static GBytes *
erase_argument_name (GBytes *bytes)
{
  g_autoptr (GRegex) name = g_regex_new ("^ *(Input: *)?\\w+ *=", G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);
  char *copy;
  int end;

  if (length == 0 || !g_regex_match_full (name, text, (gssize) length, 0, 0, &match, NULL))
    return g_bytes_ref (bytes);
  g_match_info_fetch_pos (match, 0, NULL, &end);
  copy = g_memdup2 (text, length);
  memset (copy, ' ', end);
  return g_bytes_new_take (copy, length);
}

GPtrArray *
sf_judge_input_read (const SfNamedProblem *problem, GBytes *bytes, SfReadReport *report,
                     GError **error)
{
  g_autoptr (GPtrArray) cases = g_ptr_array_new_with_free_func ((GDestroyNotify) sf_position_unref);
  gboolean has_cases = problem->layout == SF_LAYOUT_CASES ||
                       problem->layout == SF_LAYOUT_UNTIL_ZERO || problem->limits.max_length == 1;
  g_autoptr (GBytes) text = erase_argument_name (bytes);

  if (!(has_cases ? read_numbers : read_position) (problem, text, cases, report, error))
    return NULL;
  return g_steal_pointer (&cases);
}
