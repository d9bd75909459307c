/* What the narrators, quizzes and tables say about heaps. */

#include "base/sf-number.h"
#include "games/heaps/sf-heaps-game.h"
#include "games/heaps/sf-heaps-rules.h"

#include <glib/gi18n.h>

#define GROUPED(value) sf_number_grouped ((guint64) (value)).text

static char *
say_of_move (SfSentence sentence, const SfFacts *facts, const SfState *before)
{
  SfPhrase subject = sf_state_name_move (before, facts->move, SF_WORDS_SUBJECT);
  const char *move = subject.text;
  int player = facts->player + 1;

  switch (sentence) {
  case SF_SAY_MOVE_VARIABLE:
    /* Translators: a variable of the pseudocode. */
    return g_strconcat (N_ ("move"), " = ",
                        sf_state_name_move (before, facts->move, SF_WORDS_BRIEF).text, NULL);
  case SF_SAY_TRY:
    /* Translators: %s is a move, such as “take 2 from the heap of 5”. */
    return g_strdup_printf (_ ("Player %d tries a move: %s. Can Player %d force a win from there?"),
                            player, sf_state_name_move (before, facts->move, SF_WORDS_FULL).text,
                            3 - player);
  case SF_SAY_REPEAT:
    return g_strdup_printf (
        /* Translators: in these, the first %s is a move, such as “Taking 2 from the heap of 5”. */
        _ ("%s leads to the same heaps as in call %s, but nothing was stored, so the work is done again."),
        move, GROUPED (facts->index + 1));
  case SF_SAY_MOVE_RESULT:
    return g_strdup_printf (facts->value > 0 ? _ ("%s wins") : _ ("%s does not win"), move);
  case SF_SAY_WINS_BY:
    return g_strdup_printf (_ ("%s wins for Player %d, and one winning move is enough."), move,
                            player);
  case SF_SAY_MOVE_ORDER:
    return g_strdup_printf (
        _ ("%s is next: moves are tried heap by heap, and those that take fewer come first."),
        move);
  case SF_SAY_WINNING_MOVE:
    return g_strdup_printf (
        _ ("%s turns the total from %s to 0, which is a lost position for Player 2."), move,
        GROUPED (facts->value));
  default:
    return NULL;
  }
}

static char *
say_of_search (SfSentence sentence, const SfFacts *facts)
{
  switch (sentence) {
  case SF_SAY_FIRST_CALL:
    return g_strdup (_ ("Can Player 1, who moves first, force a win from these heaps?"));
  case SF_SAY_REPLY:
    return g_strdup_printf (
        facts->value < 0 ? _ ("%s came back false, so that move leaves Player %d a lost position.")
                         : _ ("%s came back true, so that move leaves Player %d a won position."),
        facts->name, facts->player + 1);
  case SF_SAY_LEAVES_HEAPS:
    return g_strdup_printf (_ ("One move leaves the heaps %s, where the opponent loses."),
                            facts->name);
  default:
    return NULL;
  }
}

static char *
tell_split (const SfFacts *facts)
{
  guint size = (guint) facts->size;
  guint taken = (guint) facts->move.width;
  guint left = (guint) facts->move.offset;

  if (left == 0)
    return g_strdup_printf (_ ("Taking %u of the %u leaves %u, so the values seen are now %s."),
                            taken, size, size - taken, facts->list);
  if (taken == 0)
    return g_strdup_printf (
        _ ("The %u can be split into heaps of %u and %u, so the values seen are now %s."), size,
        left, size - left, facts->list);
  return g_strdup_printf (
      _ ("Taking %u of the %u can leave heaps of %u and %u, so the values seen are now %s."), taken,
      size, left, size - left - taken, facts->list);
}

static char *
explain_mex (const SfHeapRules *rules, const SfFacts *facts)
{
  if (!facts->list)
    return g_strdup (_ ("This heap has no move, and a position without a move has the value 0."));
  return g_strdup_printf (
      sf_heap_rules_split (rules)
          ? _ ("A move on a heap of %s leaves %s in all, and two parts are worth the xor of their values. The mex is the smallest value that no move reaches.")
          : _ ("A move on a heap of %s leaves %s. The mex is the smallest value that no move reaches."),
      GROUPED (facts->size), facts->list);
}

static char *
explain_formula (const SfHeapRules *rules)
{
  if (sf_heap_rules_are_nim (rules))
    return g_strdup (_ (
        "A move can leave any smaller heap, and so any smaller value. So in Nim the value of a heap is its size."));
  return g_strdup_printf (
      _ ("Taking %s to %s, the value rises by one with every %s counters, and starts again from 0 at each multiple of %s."),
      GROUPED (rules->fewest), GROUPED (rules->most), GROUPED (rules->fewest),
      GROUPED ((guint64) rules->fewest + rules->most));
}

static char *
explain_limit (const SfHeapRules *rules, const SfFacts *facts)
{
  return g_strdup_printf (
      sf_heap_rules_may_have_period (rules)
          ? _ ("No period is proved for these rules, so a heap has a limit of %s counters. The heap at index %s has %s.")
          : _ ("No formula is known for these rules, so a heap has a limit of %s counters. The heap at index %s has %s."),
      GROUPED (facts->value), GROUPED (facts->index), GROUPED (facts->size));
}

static char *
say_of_values (const SfHeapRules *rules, SfSentence sentence, const SfFacts *facts)
{
  SfNumberText size = sf_number_grouped (facts->size);

  switch (sentence) {
  case SF_SAY_HEAP:
    return g_strdup_printf (_ ("heap of %s"), size.text);
  case SF_SAY_HEAP_COLUMN:
    return g_strdup (_ ("heap"));
  case SF_SAY_NIM_SUM_CAPTION:
    return g_strdup (sf_heap_rules_are_nim (rules)
                         ? _ ("Each heap’s size in binary: 5 is 4 + 1, so it reads 101.")
                         : _ ("Each heap’s value from the table, in binary: 3 is 2 + 1, or 11."));
  case SF_SAY_GRUNDY_CAPTION:
    return g_strdup (_ ("g(n): the Grundy value of a heap of n. With 0, the mover loses."));
  case SF_SAY_HEAP_LIMIT:
    return explain_limit (rules, facts);
  case SF_SAY_OPEN_HEAP:
    return g_strdup_printf (
        facts->value
            ? _ ("Each move on a heap of %s leaves smaller heaps, whose values are in the table.")
            : _ ("A heap of %s has no move."),
        size.text);
  case SF_SAY_SPLIT:
    return tell_split (facts);
  case SF_SAY_MEX:
    return explain_mex (rules, facts);
  case SF_SAY_FORMULA:
    return explain_formula (rules);
  case SF_SAY_SAME_BY_PERIOD:
    return g_strdup_printf (
        _ ("The values repeat with period %s from n = %s on, so a heap of %s is worth the same as a heap of %s."),
        GROUPED (facts->period), GROUPED (facts->period_start), size.text, GROUPED (facts->index));
  case SF_SAY_SUM:
    return g_strdup (_ (
        "Each heap is a game of its own. Together they are worth the xor of their values: their sum in binary, without carrying."));
  case SF_SAY_SUM_TERM:
    if (facts->name)
      return g_strdup_printf (
          _ ("By the period, the heap of %s has the value %s = %s, which is xored into the total."),
          size.text, facts->name, GROUPED (facts->value));
    return g_strdup_printf (_ ("The heap of %s has the value %s, which is xored into the total."),
                            size.text, GROUPED (facts->value));
  case SF_SAY_HEAP_ORDER:
    return g_strdup_printf (
        _ ("g(%s) is next: the table is filled from small heaps to large ones, as a move only leaves smaller heaps."),
        size.text);
  case SF_SAY_ASK_SPLITS:
    if (facts->move.width == 0)
      return g_strdup_printf (_ ("Which values does splitting a heap of %s lead to?"), size.text);
    return g_strdup_printf (_ ("Which values does taking %s from a heap of %s lead to?"),
                            GROUPED (facts->move.width), size.text);
  case SF_SAY_SPLITS:
    return g_strdup_printf (_ ("What the move leaves adds up to %s − %s = %s."), size.text,
                            GROUPED (facts->move.width), GROUPED (facts->size - facts->move.width));
  case SF_SAY_ASK_TOTAL:
    return g_strdup_printf (
        _ ("The total is %s, and the next heap has the value %s. What is the new total?"),
        facts->list, sf_number (facts->value).text);
  default:
    return NULL;
  }
}

char *
sf_heaps_say (const SfProblem *problem, SfSentence sentence, const SfFacts *facts)
{
  SfHeapRules rules = sf_heaps_unpack_rules (problem->rules);
  char *text;

  if (facts->before) {
    g_autoptr (SfState) state = sf_state_new (problem, facts->before);

    return say_of_move (sentence, facts, state);
  }
  text = say_of_search (sentence, facts);
  return text ? text : say_of_values (&rules, sentence, facts);
}
