#include "games/stones/sf-stones-words.h"

#include "games/stones/sf-stones-solvers.h"

#include <glib/gi18n.h>

#define RANGES_ON_A_BUTTON 3
#define RANGES_IN_A_SENTENCE 12

SfPhrase
sf_phrase (const char *format, ...)
{
  SfPhrase phrase;
  va_list arguments;

  va_start (arguments, format);
  g_vsnprintf (phrase.text, sizeof phrase.text, format, arguments);
  va_end (arguments);
  return phrase;
}

SfPhrase
sf_stones_name_cell (const SfStones *stones, SfSpan span)
{
  if (stones->ends)
    return sf_phrase ("dp[%u][%s]", span.start, sf_number ((gint64) span.end - 1).text);
  return sf_phrase ("dp[%u]", span.start);
}

SfPhrase
sf_stones_name_call (const SfStones *stones, SfSpan span)
{
  if (stones->ends)
    return sf_phrase ("lead(%u, %s)", span.start, sf_number ((gint64) span.end - 1).text);
  return sf_phrase ("lead(%u)", span.start);
}

SfPhrase
sf_stones_name_take (const SfStones *stones, SfSpan span, SfMove move, SfWords words)
{
  gboolean front = move.at == span.start;

  if (!stones->ends)
    return sf_phrase (words == SF_WORDS_BRIEF ? "%u" : _ ("take %u"), move.width);
  if (words == SF_WORDS_FULL)
    return sf_phrase (front ? _ ("take %u from the front") : _ ("take %u from the back"),
                      move.width);
  /* Translators: a short label on an edge: which end, and how many stones are taken there. */
  return sf_phrase (front ? C_ ("move", "front %u") : C_ ("move", "back %u"), move.width);
}

SfPhrase
sf_stones_name_taking (const SfStones *stones, SfSpan span, SfMove move)
{
  if (!stones->ends)
    /* Translators: the subject of a sentence, as in "Taking 3 scores 8". */
    return sf_phrase (_ ("Taking %u"), move.width);
  return sf_phrase (move.at == span.start ? _ ("Taking %u from the front")
                                          : _ ("Taking %u from the back"),
                    move.width);
}

SfPhrase
sf_stones_name_bound (gint64 value)
{
  if (ABS (value) == SF_STONES_INFINITY)
    return sf_phrase ("%s∞", value < 0 ? "−" : "+");
  return sf_phrase ("%s", sf_number_signed (value).text);
}

char *
sf_stones_name_move (const SfProblem *problem, const SfVariation *variation, SfMove move,
                     SfWords words)
{
  SfStones stones = sf_stones_unpack (problem);

  return g_strdup (
      sf_stones_name_take (&stones, sf_stones_span_after (&stones, variation), move, words).text);
}

char *
sf_stones_list_takes (const SfStones *stones, const char *dash, guint max_ranges)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (stones->n_ranges, max_ranges); i++) {
    SfRange range = stones->ranges[i];

    g_string_append_printf (text, "%s%u", i > 0 ? ", " : "", range.low);
    if (range.high == SF_COUNT_ANY)
      g_string_append_printf (text, "%sn", dash);
    else if (range.high > range.low)
      g_string_append_printf (text, "%s%u", range.high == range.low + 1 ? ", " : dash, range.high);
  }
  if (stones->n_ranges > max_ranges)
    g_string_append (text, ", …");
  return g_string_free (text, FALSE);
}

static gboolean
takes_any (const SfStones *stones)
{
  return stones->ranges[0].low == 1 && stones->ranges[0].high == SF_COUNT_ANY;
}

static char *
label_rules (const SfStones *stones)
{
  g_autofree char *takes = sf_stones_list_takes (stones, "–", RANGES_ON_A_BUTTON);

  if (takes_any (stones))
    return g_strdup (stones->ends ? _ ("Take any, from either end")
                                  : _ ("Take any, from the front"));
  /* Translators: %s lists numbers of stones, as "1–3" or "1, 3, 4". */
  return g_strdup_printf (
      stones->ends ? _ ("Take %s, from either end") : _ ("Take %s, from the front"), takes);
}

/* "1, 3 or 4" */
static char *
list_alternatives (const SfStones *stones)
{
  g_autofree char *takes = sf_stones_list_takes (stones, "–", RANGES_IN_A_SENTENCE);
  char *last = g_strrstr (takes, ", ");

  if (!last || stones->n_ranges > RANGES_IN_A_SENTENCE)
    return g_steal_pointer (&takes);
  *last = '\0';
  /* Translators: the end of a list of numbers, as in "1, 3 or 4". */
  return g_strdup_printf (_ ("%s or %s"), takes, last + strlen (", "));
}

static char *
describe_move (const SfStones *stones)
{
  g_autofree char *takes = list_alternatives (stones);
  guint32 most = sf_stones_largest_take (stones);

  if (takes_any (stones))
    return g_strdup (
        stones->ends
            ? _ ("Players take turns to take any number of stones from either end of the row.")
            : _ ("Players take turns to take any number of stones from the front of the row."));
  if (stones->ends)
    return g_strdup_printf (
        /* Translators: %s lists numbers of stones, as "1–3" or "1, 3 or 4". */
        ngettext ("Players take turns to take %s stone from either end of the row.",
                  "Players take turns to take %s stones from either end of the row.", most),
        takes);
  return g_strdup_printf (
      ngettext ("Players take turns to take %s stone from the front of the row.",
                "Players take turns to take %s stones from the front of the row.", most),
      takes);
}

char *
sf_stones_describe_rules (const SfRules *rules, SfWords words)
{
  SfStones stones = sf_stones_unpack_rules (rules);
  g_autofree char *move = NULL;

  if (words == SF_WORDS_BRIEF)
    return label_rules (&stones);

  move = describe_move (&stones);
  return g_strjoin (" ", move,
                    _ ("Each scores the values of the stones taken, and the higher score wins."),
                    sf_stones_smallest_take (&stones) > 1
                        ? _ ("Stones that are too few to take count for nobody.")
                        : NULL,
                    NULL);
}

char *
sf_stones_summarize (const SfSolution *solution)
{
  SfStones stones = sf_stones_unpack (&solution->problem);
  guint n_named = MIN (solution->n_best_moves, stones.ends ? 2 : 3);
  SfNumberText first = sf_number (solution->scores[SF_PLAYER_ONE]);
  SfNumberText second = sf_number (solution->scores[SF_PLAYER_TWO]);
  g_autoptr (GString) moves = g_string_new (NULL);

  if (n_named == 0)
    return g_strdup (_ ("No move is possible, so nobody scores."));

  for (guint i = 0; i < n_named; i++)
    g_string_append_printf (moves, "%s%s", i > 0 ? ", " : "",
                            sf_stones_name_take (&stones, sf_stones_whole (&stones),
                                                 solution->best_moves[i], SF_WORDS_FULL)
                                .text);

  if (n_named < solution->n_best_moves)
    return g_strdup_printf (_ ("%s to %s with perfect play. Best first moves: %s and more."),
                            first.text, second.text, moves->str);
  return g_strdup_printf (
      /* Translators: the scores of Player 1 and Player 2, then moves such as "take 3". */
      ngettext ("%s to %s with perfect play. Best first move: %s.",
                "%s to %s with perfect play. Best first moves: %s.", n_named),
      first.text, second.text, moves->str);
}
