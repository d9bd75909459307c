/* What the stone game calls its rules, moves and states. */

#include "base/sf-number.h"
#include "engine/sf-dp.h"
#include "games/stones/sf-stones-rules.h"
#include "games/stones/sf-stones.h"

#include <glib/gi18n.h>

#define RANGES_ON_A_BUTTON 3
#define RANGES_IN_A_SENTENCE 12
#define STONES_IN_A_NAME 4
#define BYTES_ON_AN_EDGE 23
#define BYTES_IN_A_SENTENCE 48

static SfPhrase
name_state (const SfState *state, gboolean as_call)
{
  const SfStonesState *self = SF_STONES_STATE (state);
  SfNumberText second = sf_number (self->row.growing ? self->m : (gint64) self->left.end - 1);

  if (self->row.ends || self->row.growing)
    return sf_phrase (as_call ? "lead(%u, %s)" : "dp[%u][%s]", self->left.start, second.text);
  return sf_phrase (as_call ? "lead(%u)" : "dp[%u]", self->left.start);
}

SfPhrase
sf_stones_name_count (guint32 count)
{
  return sf_phrase (ngettext ("%s stone", "%s stones", count), sf_number_grouped (count).text);
}

/* The values that a move takes, or its first and last if they are many; empty if even those need
 * more than `room` bytes. */
static SfPhrase
list_values (const SfStones *row, SfMove move, const char *separator, gsize room)
{
  guint32 last = move.at + (guint32) move.width - 1;
  SfPhrase list = { "" };

  for (guint32 i = move.at; move.width <= STONES_IN_A_NAME && i <= last; i++) {
    sf_phrase_append (&list, i > move.at ? separator : "");
    sf_phrase_append (&list, sf_number (sf_stones_get_value (row, i)).text);
  }
  if (move.width > STONES_IN_A_NAME || (move.width > 2 && strlen (list.text) > room))
    list = sf_phrase ("%s%s…%s%s", sf_number (sf_stones_get_value (row, move.at)).text, separator,
                      separator, sf_number (sf_stones_get_value (row, last)).text);
  return strlen (list.text) <= room ? list : (SfPhrase){ "" };
}

/* "2 stones", "the first 2 stones" or "the last stone" */
static SfPhrase
name_stones (const SfStonesState *self, SfMove move)
{
  guint32 count = (guint32) move.width;
  gboolean front = move.at == self->left.start;

  if (!self->row.ends || count == sf_interval_size (self->left))
    return sf_stones_name_count (count);
  if (count == 1)
    /* Translators: these are what a move takes, as in "take the first stone". */
    return sf_phrase ("%s", front ? _ ("the first stone") : _ ("the last stone"));
  return sf_phrase (front ? ngettext ("the first %s stone", "the first %s stones", count)
                          : ngettext ("the last %s stone", "the last %s stones", count),
                    sf_number_grouped (count).text);
}

static SfPhrase
name_move (const SfState *state, SfMove move, SfWords words)
{
  const SfStonesState *self = SF_STONES_STATE (state);
  SfPhrase values;
  SfPhrase stones;

  if (words == SF_WORDS_BRIEF) {
    values = list_values (&self->row, move, " ", BYTES_ON_AN_EDGE);
    return *values.text ? values : sf_stones_name_count ((guint32) move.width);
  }

  values = list_values (&self->row, move, ", ", BYTES_IN_A_SENTENCE);
  stones = name_stones (self, move);
  if (*values.text)
    stones = sf_phrase ("%s (%s)", stones.text, values.text);
  /* Translators: %s is as "2 stones (4, 7)". The second is the subject of a sentence, as in "Taking
   * 2 stones (4, 7) scores 11". */
  return sf_phrase (words == SF_WORDS_FULL ? _ ("take %s") : _ ("Taking %s"), stones.text);
}

static void
make_thumbnail (SfState *state, guint64 n_moves, SfThumbnail *out)
{
  const SfStonesState *self = SF_STONES_STATE (state);

  if (!self->row.ends)
    g_snprintf (out->indices, sizeof out->indices, self->row.growing ? "i=%u M=%u" : "i=%u",
                self->left.start, self->m);
  else if (sf_interval_size (self->left) > 0)
    g_snprintf (out->indices, sizeof out->indices, "%u…%u", self->left.start, self->left.end - 1);
  g_strlcpy (out->caption,
             /* Translators: under a node of the game tree in which all stones have been taken. */
             sf_stones_shape.is_shown (state) ? name_state (state, FALSE).text
                                              : C_ ("game tree", "end"),
             sizeof out->caption);
}

char *
sf_stones_list_takes (const SfRules *rules, const char *dash, guint max_ranges)
{
  const SfRuleValue *takes = &rules->values[SF_STONES_RULE_TAKE];
  GString *text;

  if (sf_stones_unpack_rules (rules).growing)
    return g_strdup_printf ("1%s2M", dash);

  text = g_string_new (NULL);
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
  return !stones->growing && stones->ranges[0].low == 1 && stones->ranges[0].high == SF_COUNT_ANY;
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
  SfRange first = stones->ranges[0];
  char *last;

  if (stones->n_ranges == 1 && first.high == first.low + 2) {
    g_free (takes);
    takes = g_strdup_printf ("%u, %u, %u", first.low, first.low + 1, first.high);
  }
  last = g_strrstr (takes, ", ");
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

  if (stones->growing)
    return g_strdup (_ (
        "Take 1 to 2M stones from the front, in turn. M starts at 1, and is the most taken in one move so far."));
  if (takes_any (stones))
    return g_strdup (stones->ends ? _ ("Take any number of stones from either end, in turn.")
                                  : _ ("Take any number of stones from the front, in turn."));
  if (stones->ends)
    /* Translators: %s lists numbers of stones, as "1–5" or "1, 3 or 4". */
    return g_strdup_printf (ngettext ("Take %s stone from either end, in turn.",
                                      "Take %s stones from either end, in turn.", most),
                            takes);
  return g_strdup_printf (ngettext ("Take %s stone from the front, in turn.",
                                    "Take %s stones from the front, in turn.", most),
                          takes);
}

static char *
describe_rules (const SfRules *rules, SfWords words)
{
  SfStones stones = sf_stones_unpack_rules (rules);
  g_autofree char *move =
      words == SF_WORDS_BRIEF ? label_rules (rules, &stones) : describe_move (rules, &stones);

  if (words == SF_WORDS_BRIEF)
    /* Translators: %s is as "Take 1, from either end". */
    return stones.scores_rest ? g_strdup_printf (_ ("%s, score the rest"), move)
                              : g_steal_pointer (&move);
  if (stones.scores_rest)
    return g_strjoin (" ", move, _ ("A move scores the sum of the stones that it leaves."),
                      _ ("The higher total wins."), NULL);
  return g_strjoin (" ", move, _ ("The higher total wins."),
                    sf_stones_smallest_take (&stones) > 1
                        ? _ ("Stones that are too few to take count for nobody.")
                        : NULL,
                    NULL);
}

/* `reply` is how far ahead Player 2 finishes on what a first move that scores `gain` leaves. */
static char *
describe_sequel (gint64 gain, gint64 reply)
{
  SfNumberText amount = sf_number (ABS (reply));

  if (reply == 0)
    return g_strdup (_ ("From there on, both score the same."));
  if (reply < 0)
    return g_strdup_printf (
        _ ("Over the rest of the game, Player 1 then scores %s more than Player 2."), amount.text);
  return g_strdup_printf (
      gain > reply ? _ ("Player 2 can then win back only %s of that.")
                   : _ ("Over the rest of the game, Player 2 then scores %s more than Player 1."),
      amount.text);
}

/* NULL if only one first move is known to be best. */
static char *
describe_equals (const SfSolution *solution, const SfState *start)
{
  guint n_others = solution->n_best_moves - 1;

  if (n_others == 0)
    return NULL;
  if (n_others == 1)
    /* Translators: %s is a move, as "Taking 2 stones (4, 7)". */
    return g_strdup_printf (_ ("%s does as well."),
                            name_move (start, solution->best_moves[1], SF_WORDS_SUBJECT).text);
  if (solution->n_best_moves == SF_MAX_BEST_MOVES)
    return g_strdup (_ ("Many other first moves do as well."));
  return g_strdup_printf (
      ngettext ("%u other first move does as well.", "%u other first moves do as well.", n_others),
      n_others);
}

static char *
summarize (const SfSolution *solution)
{
  g_autoptr (SfState) state = sf_state_new (&solution->problem, NULL);
  SfMove move = solution->best_moves[0];
  g_autofree char *opening = NULL;
  g_autofree char *sequel = NULL;
  g_autofree char *equals = NULL;
  gint64 gain;

  if (solution->n_best_moves == 0)
    return g_strdup (_ ("No move is possible, so nobody scores."));

  gain = sf_state_get_gain (state, move);
  opening = g_strdup_printf (
      /* Translators: the first %s is a move, as "take 2 stones (4, 7)". */
      solution->value < 0 ? _ ("At best, Player 1 can %s, scoring %s.")
                          : _ ("Player 1 should %s, scoring %s."),
      name_move (state, move, SF_WORDS_FULL).text, sf_number (gain).text);
  equals = describe_equals (solution, state);
  sf_state_apply (state, move);
  sequel = sf_state_has_move (state) ? describe_sequel (gain, gain - solution->value)
                                     : g_strdup (_ ("That ends the game."));
  return g_strjoin (" ", opening, sequel, equals, NULL);
}

static char *
pose_question (const SfStones *row, SfInterval left, guint32 m)
{
  if (sf_interval_size (left) == 0)
    return g_strdup (_ ("How far ahead can the player to move finish, with no stones left?"));
  if (sf_interval_size (left) == 1)
    return g_strdup_printf (
        _ ("How far ahead can the player to move finish, with only the stone at place %u left?"),
        left.start);
  if (row->growing)
    return g_strdup_printf (
        _ ("How far ahead can the player to move finish, on stones %u to %u, taking up to 2M = %u?"),
        left.start, left.end - 1, 2 * m);
  return g_strdup_printf (_ ("How far ahead can the player to move finish, on stones %u to %u?"),
                          left.start, left.end - 1);
}

static char *
say (const SfProblem *problem, SfSentence sentence, const SfFacts *facts)
{
  SfStones row = sf_stones_unpack (problem);
  SfInterval left = facts->state ? SF_STONES_STATE (facts->state)->left : (SfInterval){ 0 };
  guint32 m = facts->state ? SF_STONES_STATE (facts->state)->m : 0;

  switch (sentence) {
  case SF_SAY_MOVE_VARIABLE:
    return g_strdup_printf ("k = %u%s%s", (guint) facts->move.width, row.ends ? " " : "",
                            !row.ends ? ""
                            /* Translators: the end of the row that k stones are taken from. */
                            : facts->move.at == left.start ? _ ("(front)")
                                                           : _ ("(back)"));
  case SF_SAY_TABLE_VARIABLES:
    return g_strdup_printf (!facts->state ? "n = %u"
                            : row.ends    ? "n = %u\ni = %u\nj = %u"
                            : row.growing ? "n = %u\ni = %u\nM = %u"
                                          : "n = %u\ni = %u",
                            row.length, left.start, row.growing ? m : left.end - 1);
  case SF_SAY_QUESTION:
    return pose_question (&row, left, m);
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
        : row.growing
            ? _ ("%s is next. A cell needs the rows below it, so the table fills from the last row up, each from left to right.")
            : _ ("%s is next. A cell needs the cells after it, so the table fills from the end."),
        facts->name);
  case SF_SAY_SOURCES:
    return g_strdup_printf (_ ("%s reads the cell for the stones that each move leaves: %s."),
                            facts->name, facts->list);
  default:
    return NULL;
  }
}

static SfPhrase
name_size (const SfPosition *position)
{
  return sf_stones_name_count ((guint32) position->length);
}

const SfWording sf_stones_wording = {
  .edge_legend = N_ ("Edges show the stones taken."),
  .describe_rules = describe_rules,
  .summarize = summarize,
  .name_size = name_size,
  .name_move = name_move,
  .name_state = name_state,
  .make_thumbnail = make_thumbnail,
  .say = say,
};
