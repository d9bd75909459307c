/* What the flip game calls its rules, moves and runs. */

#include "base/sf-number.h"
#include "engine/impartial/sf-grundy.h"
#include "engine/impartial/sf-heap-board.h"
#include "games/flip/sf-flip-rules.h"
#include "games/flip/sf-flip.h"
#include "teach/sf-grundy-words.h"

#include <glib/gi18n.h>

/* Beside a node, a longer string is told by its runs, and a much longer one by its moves. */
#define SIGNS_IN_A_CAPTION 14
#define SIGNS_READ_FOR_A_CAPTION 1000
#define RUNS_IN_A_CAPTION 4

#define NUMBER(value) sf_number ((gint64) (value)).text
#define GROUPED(value) sf_number_grouped (value).text

static char *
describe_rules (const SfRules *rules, SfWords words)
{
  SfHeapRules flip = sf_flip_unpack_rules (rules);
  g_autofree char *widths = sf_rule_name_counts (&rules->values[SF_FLIP_RULE_WIDTH]);
  char *move;

  if (words == SF_WORDS_BRIEF && sf_flip_is_ring (rules))
    /* Translators: %s is a number or several, such as “2” or “1 or 2”. */
    return g_strdup_printf (flip.misere ? _ ("Flip %s on a ring, misère") : _ ("Flip %s on a ring"),
                            widths);
  if (words == SF_WORDS_BRIEF)
    return g_strdup_printf (flip.misere ? _ ("Flip %s in a row, misère") : _ ("Flip %s in a row"),
                            widths);

  /* Translators: %s is a number or several, such as “2” or “1 or 2”. */
  move =
      g_strdup_printf (ngettext ("Flip %s plus into a minus, in turn.",
                                 "Flip %s neighbouring pluses into minuses, in turn.", flip.most),
                       widths);
  if (sf_flip_is_ring (rules))
    move = sf_join_texts (move, " ", g_strdup (_ ("The last symbol is next to the first.")));
  return sf_join_texts (
      move, " ",
      g_strdup (flip.misere ? _ ("Whoever cannot move wins.") : _ ("Whoever cannot move loses.")));
}

/* "0–1" */
static SfPhrase
name_cells (const SfProblem *problem, SfMove move)
{
  if (move.width <= 1)
    return sf_phrase ("%u", move.at);
  return sf_phrase ("%u–%s", move.at,
                    NUMBER ((move.at + move.width - 1) % problem->position->length));
}

static SfPhrase
name_move (const SfState *state, SfMove move, SfWords words)
{
  SfPhrase cells = name_cells (&state->problem, move);

  if (words == SF_WORDS_BRIEF)
    return cells;
  /* Translators: a move; %s is the numbers of the cells that it flips, such as “0–1”. With a
   * capital letter it opens a sentence, as in “Flipping cells 0–1 wins”. */
  return sf_phrase (words == SF_WORDS_FULL
                        ? ngettext ("flip cell %s", "flip cells %s", move.width)
                        : ngettext ("Flipping cell %s", "Flipping cells %s", move.width),
                    cells.text);
}

static SfPhrase
name_runs (const SfState *state)
{
  SfPhrase sizes = { "" };
  SfHeapPlace place = { 0 };
  guint n_runs = 0;

  for (; n_runs <= RUNS_IN_A_CAPTION && sf_state_next_heap (state, 1, &place); n_runs++) {
    sf_phrase_append (&sizes, n_runs > 0 ? ", " : "");
    sf_phrase_append (&sizes, n_runs < RUNS_IN_A_CAPTION ? NUMBER (place.heap.size) : "…");
  }
  if (n_runs == 0)
    return sf_phrase ("%s", _ ("no plus"));
  /* Translators: a short label; %s is the lengths of the runs of pluses, such as “14, 3”. */
  return sf_phrase (ngettext ("run of %s", "runs %s", n_runs), sizes.text);
}

static void
make_thumbnail (SfState *state, guint64 n_moves, SfThumbnail *out)
{
  gsize length = state->problem.position->length;
  SfPhrase caption = { "" };
  gsize n_words;

  if (length > SIGNS_READ_FOR_A_CAPTION) {
    caption = sf_phrase (ngettext ("%s move", "%s moves", n_moves), GROUPED (n_moves));
  } else if (length > SIGNS_IN_A_CAPTION) {
    caption = name_runs (state);
  } else {
    const guint64 *cells = state->logic->encode (state, &n_words);

    for (gsize i = 0; i < length; i++)
      sf_phrase_append (&caption, cells[0] >> i & 1 ? "+" : "-");
  }
  g_strlcpy (out->caption, caption.text, sizeof out->caption);
}

static char *
summarize (const SfSolution *solution)
{
  g_autoptr (SfState) start = sf_state_new (&solution->problem, NULL);
  const SfGrundySum *sum = sf_solution_get_grundy_sum (solution);
  /* Whether there is a move is told without reading the position, which may be long. */
  gboolean has_move = sum ? sum->largest.size >= sum->values->rules.fewest : solution->calls > 1;

  return sf_solution_explain_winner (
      solution, has_move, name_move (start, solution->best_moves[0], SF_WORDS_SUBJECT).text);
}

static char *
say_of_search (SfSentence sentence, const SfFacts *facts, const char *cells)
{
  int player = facts->player + 1;

  switch (sentence) {
  case SF_SAY_MOVE_VARIABLE:
    /* Translators: a variable of the pseudocode. */
    return g_strdup_printf ("%s = %s\ni = %u", N_ ("flip"), cells, facts->move.at);
  case SF_SAY_FIRST_CALL:
    return g_strdup (_ ("Can Player 1, who moves first, force a win from this string?"));
  case SF_SAY_TRY:
    return g_strdup_printf (
        _ ("Player %d tries flipping %s: can Player %d force a win from there?"), player, cells,
        3 - player);
  case SF_SAY_REPEAT:
    return g_strdup_printf (
        _ ("Flipping %s leads to the same string as in call %s, but nothing was stored, so the work is done again."),
        cells, GROUPED (facts->index + 1));
  case SF_SAY_MOVE_RESULT:
    return g_strdup_printf (
        facts->value > 0 ? _ ("Flipping %s wins") : _ ("Flipping %s does not win"), cells);
  case SF_SAY_REPLY:
    return g_strdup_printf (
        facts->value < 0 ? _ ("%s came back false, so that flip leaves Player %d a lost position.")
                         : _ ("%s came back true, so that flip leaves Player %d a won position."),
        facts->name, player);
  case SF_SAY_WINS_BY:
    return g_strdup_printf (_ ("Player %d wins by flipping %s, and one winning move is enough."),
                            player, cells);
  case SF_SAY_LEAVES_LOST:
    return g_strdup_printf (_ ("Flipping %s leaves the opponent a lost position."), cells);
  case SF_SAY_MOVE_ORDER:
    return g_strdup_printf (
        _ ("Moves are tried from the left, narrower ones first, and the first not yet tried flips %s."),
        cells);
  case SF_SAY_FIRST_CALL_ON_HEAPS:
    return g_strdup (
        _ ("Only the lengths of the runs matter: can Player 1 force a win from these?"));
  case SF_SAY_HEAPS_CANCEL:
    return g_strdup_printf (
        _ ("Any runs that remain cancel out, which is as good for Player %d as having no move, so %s returns true."),
        player, facts->name);
  case SF_SAY_LEAVES_HEAPS:
    return g_strdup_printf (_ ("One flip leaves the runs %s, where the opponent loses."),
                            facts->name);
  case SF_SAY_HEAPS_COLUMN:
    return g_strdup (_ ("runs"));
  case SF_SAY_HEAPS_LEFT_OUT:
    return g_strdup (
        facts->value ? _ ("Runs are left out if they cannot change who wins, alone or as a pair.")
                     : _ ("Runs that are too short for a move are left out."));
  default:
    return NULL;
  }
}

static char *
explain_mex (const SfFacts *facts)
{
  if (!facts->list)
    return g_strdup (
        _ ("There is no room for a flip, and a position without a move has the value 0."));
  return sf_join_texts (
      g_strdup_printf (
          facts->closed
              ? _ ("Wherever it is made, a flip opens a ring of %s into one run of %s.")
              : _ ("A flip leaves %2$s of the %1$s pluses, in two runs whose values are combined by xor, as in the Nim-sum."),
          GROUPED (facts->size), facts->list),
      " ", g_strdup (_ ("The mex is the smallest value that no flip reaches.")));
}

static char *
say_of_values (SfSentence sentence, const SfFacts *facts, const char *cells)
{
  guint size = (guint) facts->size;
  guint width = (guint) facts->move.width;
  guint left = (guint) facts->move.offset;
  guint value = (guint) facts->value;

  switch (sentence) {
  case SF_SAY_HEAP:
    /* Translators: under some pluses on the board; %s is how many. */
    return g_strdup_printf (facts->closed ? _ ("ring of %s") : C_ ("board", "run of %s"),
                            GROUPED (size));
  case SF_SAY_HEAP_COLUMN:
    return g_strdup (_ ("run"));
  case SF_SAY_NIM_SUM_CAPTION:
    return g_strdup (_ ("The table gives each run of pluses a value. Here it is in binary."));
  case SF_SAY_GRUNDY_CAPTION:
    return g_strdup (_ ("g(n): the Grundy value of n pluses in a row. With 0, the mover loses."));
  case SF_SAY_HEAP_LIMIT:
    return g_strdup_printf (
        _ ("No period is proved for these rules, so a run has a limit of %s pluses. The run at index %s has %s."),
        GROUPED (value), GROUPED (facts->index), GROUPED (size));
  case SF_SAY_OPEN_HEAP:
    if (facts->closed)
      return g_strdup_printf (
          _ ("A ring of %s has no ends, so a flip leaves one run, wherever it is made."),
          GROUPED (size));
    return g_strdup_printf (
        value
            ? _ ("Each flip splits a run of %u into two shorter runs, whose values are in the table.")
            : _ ("A run of %u has no room for a flip."),
        size);
  case SF_SAY_SPLIT:
    if (facts->closed)
      return g_strdup_printf (
          _ ("Flipping %u opens the ring into a run of %s, so the values seen are now %s."), width,
          GROUPED (size - width), facts->list);
    return g_strdup_printf (
        _ ("Flipping %u of the %u can leave runs of %u and %u, so the values seen are now %s."),
        width, size, left, size - left - width, facts->list);
  case SF_SAY_MEX:
    return explain_mex (facts);
  case SF_SAY_SAME_BY_PERIOD:
    return g_strdup_printf (
        _ ("The values repeat with period %u from n = %u on, so a run of %s is worth the same as a run of %u."),
        (guint) facts->period, (guint) facts->period_start, GROUPED (size), (guint) facts->index);
  case SF_SAY_SUM:
    return g_strdup (_ (
        "Each run is a game of its own, and the whole string is worth the xor of their values: their sum in binary, without carrying."));
  case SF_SAY_SUM_TERM:
    if (facts->name)
      return g_strdup_printf (
          _ ("By the period, the run of %s at index %s has the value %s = %u, which is xored into the total."),
          GROUPED (size), GROUPED (facts->index), facts->name, value);
    return g_strdup_printf (
        _ ("The run of %s at index %s has the value %u, which is xored into the total."),
        GROUPED (size), GROUPED (facts->index), value);
  case SF_SAY_WINNING_MOVE:
    return g_strdup_printf (
        _ ("The total is %u, not zero, and flipping %s leaves Player 2 a total of zero."), value,
        cells);
  case SF_SAY_HEAP_ORDER:
    return g_strdup_printf (
        _ ("g(%u) is next: the table is filled from short runs to long ones, as a flip only leaves shorter runs."),
        size);
  case SF_SAY_ASK_SPLITS:
    return g_strdup_printf (_ ("Which values does flipping %u in a run of %u lead to?"), width,
                            size);
  case SF_SAY_SPLITS:
    return g_strdup_printf (
        _ ("The flip leaves two runs, of any lengths that add up to %u − %u = %u."), size, width,
        size - width);
  case SF_SAY_ASK_TOTAL:
    return g_strdup_printf (
        _ ("The total is %s, and the next run has the value %u. What is the new total?"),
        facts->list, value);
  default:
    return NULL;
  }
}

static char *
say (const SfProblem *problem, SfSentence sentence, const SfFacts *facts)
{
  SfPhrase cells = name_cells (problem, facts->move);
  char *text = say_of_search (sentence, facts, cells.text);

  return text ? text : say_of_values (sentence, facts, cells.text);
}

static SfPhrase
name_size (const SfPosition *position)
{
  return sf_phrase (ngettext ("%s cell", "%s cells", position->length),
                    sf_number_grouped (position->length).text);
}

const SfWording sf_flip_wording = {
  .edge_legend = N_ ("Edges show the cells flipped."),
  .describe_rules = describe_rules,
  .summarize = summarize,
  .name_size = name_size,
  .name_move = name_move,
  .make_thumbnail = make_thumbnail,
  .say = say,
};
