/* What the stone game calls its rules, moves and states. */

#include "base/sf-number.h"
#include "games/stones/sf-stones-rules.h"
#include "games/stones/sf-stones.h"

#include <glib/gi18n.h>

#define RANGES_ON_A_BUTTON 3
#define RANGES_IN_A_SENTENCE 12

static SfPhrase
name_state (const SfState *state, gboolean as_call)
{
  SfInterval left = SF_STONES_STATE (state)->left;

  if (SF_STONES_STATE (state)->row.ends)
    return sf_phrase (as_call ? "lead(%u, %s)" : "dp[%u][%s]", left.start,
                      sf_number ((gint64) left.end - 1).text);
  return sf_phrase (as_call ? "lead(%u)" : "dp[%u]", left.start);
}

static SfPhrase
name_move (const SfState *state, SfMove move, SfWords words)
{
  gboolean front = move.at == SF_STONES_STATE (state)->left.start;
  guint count = (guint) move.width;

  if (!SF_STONES_STATE (state)->row.ends)
    return sf_phrase (words == SF_WORDS_BRIEF ? "%u"
                      : words == SF_WORDS_FULL
                          ? _ ("take %u")
                          /* Translators: the subject of a sentence, as in "Taking 3 scores 8". */
                          : _ ("Taking %u"),
                      count);
  if (words == SF_WORDS_SUBJECT)
    return sf_phrase (front ? _ ("Taking %u from the front") : _ ("Taking %u from the back"),
                      count);
  if (words == SF_WORDS_FULL)
    return sf_phrase (front ? _ ("take %u from the front") : _ ("take %u from the back"), count);
  /* Translators: a short label on an edge: which end, and how many stones are taken there. */
  return sf_phrase (front ? C_ ("move", "front %u") : C_ ("move", "back %u"), count);
}

static void
make_thumbnail (SfState *state, guint64 n_moves, SfThumbnail *out)
{
  SfInterval left = SF_STONES_STATE (state)->left;

  if (!SF_STONES_STATE (state)->row.ends)
    g_snprintf (out->caption, sizeof out->caption, "i=%u", left.start);
  else if (sf_interval_size (left) > 0)
    g_snprintf (out->caption, sizeof out->caption, "%u…%u", left.start, left.end - 1);
}

char *
sf_stones_list_takes (const SfRules *rules, const char *dash, guint max_ranges)
{
  const SfRuleValue *takes = &rules->values[SF_STONES_RULE_TAKE];
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (takes->n_ranges, max_ranges); i++) {
    SfRange range = takes->ranges[i];

    g_string_append_printf (text, "%s%u", i > 0 ? ", " : "", range.low);
    if (range.high == SF_COUNT_ANY)
      g_string_append_printf (text, "%sn", dash);
    else if (range.high > range.low)
      g_string_append_printf (text, "%s%u", range.high == range.low + 1 ? ", " : dash, range.high);
  }
  if (takes->n_ranges > max_ranges)
    g_string_append (text, ", …");
  return g_string_free (text, FALSE);
}

static gboolean
takes_any (const SfStones *stones)
{
  return stones->ranges[0].low == 1 && stones->ranges[0].high == SF_COUNT_ANY;
}

static char *
label_rules (const SfRules *rules, const SfStones *stones)
{
  g_autofree char *takes = sf_stones_list_takes (rules, "–", RANGES_ON_A_BUTTON);

  if (takes_any (stones))
    return g_strdup (stones->ends ? _ ("Take any, from either end")
                                  : _ ("Take any, from the front"));
  /* Translators: %s lists numbers of stones, as "1–3" or "1, 3, 4". */
  return g_strdup_printf (
      stones->ends ? _ ("Take %s, from either end") : _ ("Take %s, from the front"), takes);
}

/* "1, 3 or 4" */
static char *
list_alternatives (const SfRules *rules, const SfStones *stones)
{
  g_autofree char *takes = sf_stones_list_takes (rules, "–", RANGES_IN_A_SENTENCE);
  char *last = g_strrstr (takes, ", ");

  if (!last || stones->n_ranges > RANGES_IN_A_SENTENCE)
    return g_steal_pointer (&takes);
  *last = '\0';
  /* Translators: the end of a list of numbers, as in "1, 3 or 4". */
  return g_strdup_printf (_ ("%s or %s"), takes, last + strlen (", "));
}

static char *
describe_move (const SfRules *rules, const SfStones *stones)
{
  g_autofree char *takes = list_alternatives (rules, stones);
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

static char *
describe_rules (const SfRules *rules, SfWords words)
{
  SfStones stones = sf_stones_unpack_rules (rules);
  g_autofree char *move = NULL;

  if (words == SF_WORDS_BRIEF)
    return label_rules (rules, &stones);

  move = describe_move (rules, &stones);
  return g_strjoin (" ", move,
                    _ ("Each scores the values of the stones taken, and the higher score wins."),
                    sf_stones_smallest_take (&stones) > 1
                        ? _ ("Stones that are too few to take count for nobody.")
                        : NULL,
                    NULL);
}

static char *
summarize (const SfSolution *solution)
{
  g_autoptr (SfState) start = sf_state_new (&solution->problem, NULL);
  guint n_named = MIN (solution->n_best_moves, SF_STONES_STATE (start)->row.ends ? 2 : 3);
  SfNumberText first = sf_number (solution->scores[SF_PLAYER_ONE]);
  SfNumberText second = sf_number (solution->scores[SF_PLAYER_TWO]);
  g_autoptr (GString) moves = g_string_new (NULL);

  if (n_named == 0)
    return g_strdup (_ ("No move is possible, so nobody scores."));

  for (guint i = 0; i < n_named; i++)
    g_string_append_printf (moves, "%s%s", i > 0 ? ", " : "",
                            name_move (start, solution->best_moves[i], SF_WORDS_FULL).text);

  if (n_named < solution->n_best_moves)
    return g_strdup_printf (_ ("%s to %s with perfect play. Best first moves: %s and more."),
                            first.text, second.text, moves->str);
  return g_strdup_printf (
      /* Translators: the scores of Player 1 and Player 2, then moves such as "take 3". */
      ngettext ("%s to %s with perfect play. Best first move: %s.",
                "%s to %s with perfect play. Best first moves: %s.", n_named),
      first.text, second.text, moves->str);
}

static char *
pose_question (SfInterval left)
{
  if (sf_interval_size (left) == 0)
    return g_strdup (_ ("What lead can the player to move get with no stones left?"));
  if (sf_interval_size (left) == 1)
    return g_strdup_printf (_ ("What lead can the player to move force on stone %u alone?"),
                            left.start);
  return g_strdup_printf (_ ("What lead can the player to move force on stones %u to %u?"),
                          left.start, left.end - 1);
}

static char *
say (const SfProblem *problem, SfSentence sentence, const SfFacts *facts)
{
  SfStones row = sf_stones_unpack (problem);
  SfInterval left = facts->state ? SF_STONES_STATE (facts->state)->left : (SfInterval){ 0 };

  switch (sentence) {
  case SF_SAY_MOVE_VARIABLE:
    return g_strdup_printf (!row.ends                      ? "k = %u"
                            : facts->move.at == left.start ? _ ("k = %u (front)")
                                                           : _ ("k = %u (back)"),
                            (guint) facts->move.width);
  case SF_SAY_TABLE_VARIABLES:
    return g_strdup_printf (!facts->state ? "n = %u"
                            : row.ends    ? "n = %u\ni = %u\nj = %u"
                                          : "n = %u\ni = %u",
                            row.length, left.start, left.end - 1);
  case SF_SAY_QUESTION:
    return pose_question (left);
  case SF_SAY_END:
    return g_strdup (sf_interval_size (left) == 0
                         ? _ ("No stones are left, so nobody can gain a lead.")
                         : _ ("Too few stones are left for a move, so nobody can gain a lead."));
  case SF_SAY_LAST_MOVE:
    return g_strdup_printf (_ ("It scores %s and leaves no stones."),
                            sf_number (facts->value).text);
  case SF_SAY_FILL_ORDER:
    return g_strdup_printf (
        row.ends
            ? _ ("%s is next. A cell needs the shorter stretches, so those come first, each length from left to right.")
            : _ ("%s is next. A cell needs the cells after it, so the table fills from the end."),
        facts->name);
  case SF_SAY_SOURCES:
    return g_strdup_printf (_ ("%s reads the cell for the stones that each move leaves: %s."),
                            facts->name, facts->list);
  default:
    return NULL;
  }
}

const SfWording sf_stones_wording = {
  .node_legend = N_ ("number: Player 1’s final lead    edge: stones taken"),
  .describe_rules = describe_rules,
  .summarize = summarize,
  .name_move = name_move,
  .name_state = name_state,
  .make_thumbnail = make_thumbnail,
  .say = say,
};
