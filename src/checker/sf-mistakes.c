#include "checker/sf-mistakes.h"

#include "base/sf-number.h"
#include "checker/sf-quantity.h"
#include "engine/sf-dp.h"

#include <glib/gi18n.h>

/* With fewer, the agreement could be chance. */
#define FEWEST_CASES 20
#define LARGEST_SMALL_NUMBER 1000000000
/* A game of large heaps is not played out move by move. */
#define LONGEST_PLAYOUT 1000000

typedef enum {
  GREEDY,
  TOO_FEW_MOVES,
  TOO_MANY_MOVES,
  TIE,
  ADDS,
  OFF_THE_END,
  BEST_STARTS_HIGH,
  FIRST_MOVE,
  OVERFLOW,
} Kind;

/* Where a number is cut down to 32 bits. */
typedef enum {
  WRAP_NOWHERE,
  WRAP_ANSWER,
  WRAP_TABLE,
  WRAP_ALL,
  WRAP_ALL_UNSIGNED,
} Wrap;

/* A wrong solver. Programs make one mistake in several ways, which are its variants. */
typedef struct {
  Kind kind;
  gint64 number;   /* the count of a move, the start of the best, who gets a tie, or a Wrap */
  gboolean totals; /* it works with the mover's total, not the lead */
  gboolean last;   /* of two moves that look as good, it takes the later */
  SfRules *rules;  /* those that it plays by, if they are not the problem's */
} Mistake;

/* The rule that says how much a move takes, if that has a bound; or −1. */
static int
find_counts (const SfRules *rules, SfRange *range)
{
  for (guint i = 0; i < rules->game->n_rules; i++) {
    const SfRuleValue *value = &rules->values[i];

    if (rules->game->rules[i].kind == SF_RULE_COUNTS && value->n_ranges == 1 &&
        value->ranges[0].high != SF_COUNT_ANY) {
      *range = value->ranges[0];
      return (int) i;
    }
  }
  return -1;
}

static gint64
wrap (const Mistake *mistake, gint64 value, Wrap from)
{
  if (mistake->kind != OVERFLOW || mistake->number < from)
    return value;
  return mistake->number == WRAP_ALL_UNSIGNED ? (gint64) (guint32) value : (gint32) value;
}

static gint64
work_out_cell (const Mistake *mistake, SfState *state, const gint64 *table)
{
  gint64 best = mistake->kind == BEST_STARTS_HIGH ? mistake->number : G_MININT64;
  gint64 total = mistake->totals && mistake->kind != ADDS ? sf_quantity_sum_left (state) : 0;
  SfMoveIter iter = { 0 };
  gint64 widest = 0;

  while (sf_state_next_move (state, &iter)) {
    gint64 gain = sf_state_get_gain (state, iter.move);
    gint64 rest;

    sf_state_apply (state, iter.move);
    rest = table[state->game->shape->locate (state)];
    sf_state_undo (state, iter.move);
    if (mistake->kind == ADDS)
      best = MAX (best, gain + rest);
    else
      best = MAX (best, wrap (mistake, (mistake->totals ? total : gain) - rest, WRAP_TABLE));
    widest = MAX (widest, (gint64) iter.move.width);
  }
  if (widest == 0 || (mistake->kind == OFF_THE_END && widest < mistake->number))
    return widest == 0 ? 0 : MAX (best, 0);
  return best;
}

static gint64
tabulate (const Mistake *mistake, SfState *state)
{
  const SfTableShape *shape = state->game->shape;
  SfKey start = sf_state_get_key (state);
  g_autofree gint64 *table = NULL;
  guint64 n_states;
  gsize n_cells;

  shape->measure (state, &n_cells, &n_states);
  table = g_new0 (gint64, n_cells);
  for (gboolean first = TRUE; shape->next_state (state, first); first = FALSE)
    table[shape->locate (state)] = work_out_cell (mistake, state, table);
  return table[shape->locate (sf_state_load (state, start))];
}

/* Both players take the move that scores most, or in a game without scores the first. Returns the
 * value for Player 1, or FALSE if the game is too long. */
static gboolean
play_out (const Mistake *mistake, SfState *state, gint64 *value)
{
  gint64 sign = 1;

  *value = 0;
  for (guint turn = 0; turn < LONGEST_PLAYOUT; turn++, sign = -sign) {
    SfMoveIter iter = { 0 };
    SfMove choice;

    if (!sf_state_next_move (state, &iter)) {
      *value += sign * state->logic->get_final_value (state);
      return TRUE;
    }
    choice = iter.move;
    while (mistake->kind == GREEDY && sf_state_next_move (state, &iter)) {
      if (sf_state_get_gain (state, iter.move) + mistake->last > sf_state_get_gain (state, choice))
        choice = iter.move;
    }
    *value += sign * sf_state_get_gain (state, choice);
    sf_state_apply (state, choice);
  }
  return FALSE;
}

/* Empty if it has none. */
static SfPhrase
get_answer (SfJudge *judge, const Mistake *mistake, const SfTestCase *input)
{
  g_autoptr (SfPosition) position = sf_judge_new_position (judge, input);
  g_autoptr (SfState) state = sf_state_new (&(SfProblem){ position, judge->rules }, NULL);
  gint64 total = state->game->shape ? sf_quantity_sum_left (state) : 0;
  gint64 value;
  gint64 score;

  if (mistake->rules || mistake->kind == TIE) {
    g_autoptr (SfSolution) solution =
        sf_judge_solve (judge, mistake->rules ? mistake->rules : judge->rules, position, NULL);

    if (!solution)
      return (SfPhrase){ "" };
    value = mistake->kind == TIE && solution->value == 0 ? mistake->number : solution->value;
  } else if (state->game->shape && mistake->kind != GREEDY) {
    value = tabulate (mistake, state);
  } else if (!play_out (mistake, state, &value)) {
    return (SfPhrase){ "" };
  }

  score = mistake->totals ? value : wrap (mistake, total + value, WRAP_ALL) / 2;
  value = mistake->totals ? 2 * value - total : value;
  return sf_judge_name_answer (judge, wrap (mistake, value, WRAP_ANSWER),
                               wrap (mistake, score, WRAP_ANSWER));
}

static void
clear_mistake (gpointer data)
{
  g_clear_pointer (&((Mistake *) data)->rules, sf_rules_unref);
}

#define ADD(list, ...) g_array_append_vals ((list), &(Mistake){ __VA_ARGS__ }, 1)

static void
add_other_counts (GArray *list, const SfRules *rules, int rule, SfRange range)
{
  for (guint32 high = range.low; high <= range.high + 1; high++) {
    SfRules *other = high == range.high
                         ? NULL
                         : sf_rules_with (rules, rules->game->rules[rule].id,
                                          sf_phrase ("%u-%u", range.low, high).text, NULL);

    if (other)
      ADD (list, high < range.high ? TOO_FEW_MOVES : TOO_MANY_MOVES, high, .rules = other);
  }
}

static void
add_table_mistakes (GArray *list, gboolean totals, guint32 widest)
{
  ADD (list, ADDS, 0, totals);
  ADD (list, BEST_STARTS_HIGH, 0, totals);
  ADD (list, BEST_STARTS_HIGH, -1, totals);
  if (widest > 1)
    ADD (list, OFF_THE_END, widest, totals);
  for (gint64 power = 10; power <= LARGEST_SMALL_NUMBER; power *= 10) {
    const gint64 numbers[] = { power, power - 1, power + 1, 2 * power, 3 * power, 5 * power };

    for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
      ADD (list, BEST_STARTS_HIGH, -numbers[i], totals);
  }
  for (Wrap place = WRAP_ANSWER; place <= WRAP_ALL_UNSIGNED; place++)
    ADD (list, OVERFLOW, place, totals);
}

/* Those that can be made in this problem. */
static GArray *
list_mistakes (const SfJudge *judge, const SfTestCase *sample)
{
  const SfGame *game = judge->rules->game;
  g_autoptr (SfPosition) position = sf_judge_new_position (judge, sample);
  g_autoptr (SfState) state = sf_state_new (&(SfProblem){ position, judge->rules }, NULL);
  GArray *list = g_array_new (FALSE, FALSE, sizeof (Mistake));
  SfRange range = { 0 };
  int rule = find_counts (judge->rules, &range);

  g_array_set_clear_func (list, clear_mistake);
  if (rule >= 0)
    add_other_counts (list, judge->rules, rule, range);
  if (!game->shape) {
    ADD (list, FIRST_MOVE);
    return list;
  }
  if (judge->problem->answer == SF_ANSWER_WORD) {
    ADD (list, TIE, 1);
    ADD (list, TIE, -1);
  }
  ADD (list, GREEDY);
  ADD (list, GREEDY, .last = TRUE);
  add_table_mistakes (list, FALSE, range.high);
  if (game->shape->get_total (state, &(gint64){ 0 }))
    add_table_mistakes (list, TRUE, range.high);
  return list;
}

static const char *
get_id (const Mistake *mistake)
{
  static const char *const ids[] = {
    [GREEDY] = "greedy",
    [TOO_FEW_MOVES] = "too-few-moves",
    [TOO_MANY_MOVES] = "too-many-moves",
    [TIE] = "tie-to-one-side",
    [ADDS] = "adds",
    [OFF_THE_END] = "move-off-the-end",
    [BEST_STARTS_HIGH] = "small-infinity",
    [FIRST_MOVE] = "first-move",
    [OVERFLOW] = "overflow",
  };

  if (mistake->kind == BEST_STARTS_HIGH && mistake->number >= -1)
    return mistake->number == 0 ? "best-starts-at-zero" : "best-starts-at-minus-one";
  return ids[mistake->kind];
}

static char *
describe (const Mistake *mistake)
{
  SfNumberText number = sf_number (mistake->number);

  switch (mistake->kind) {
  case GREEDY:
    return g_strdup (
        _ ("Likely cause: it is greedy. It takes what scores most now, whatever that leaves."));
  case TOO_FEW_MOVES:
    /* Translators: %s is a number of stones or counters. */
    return g_strdup_printf (_ ("Likely cause: it never takes more than %s in a move."),
                            number.text);
  case TOO_MANY_MOVES:
    return g_strdup_printf (_ ("Likely cause: it lets a move take %s, which the rules do not."),
                            number.text);
  case TIE:
    return g_strdup (mistake->number > 0 ? _ ("Likely cause: it gives a tie to Player 1.")
                                         : _ ("Likely cause: it gives a tie to Player 2."));
  case ADDS:
    return g_strdup (
        _ ("Likely cause: it adds what the opponent makes of the rest, and should subtract it."));
  case OFF_THE_END:
    return g_strdup (
        _ ("Likely cause: a move that runs off the end scores 0, and should not be tried."));
  case BEST_STARTS_HIGH:
    return g_strdup_printf (
        mistake->number >= -1
            ? _ ("Likely cause: the best value starts at %s, but every move may be worse than that.")
            : _ ("Likely cause: the best value starts at about %s, but every move may be worse than that."),
        number.text);
  case FIRST_MOVE:
    return g_strdup (_ (
        "Likely cause: it counts the moves of one way to play, but other moves change that count."));
  default:
    return g_strdup (_ ("Likely cause: a sum overflows 32 bits."));
  }
}

static gboolean
agrees (SfJudge *judge, const Mistake *mistake, const SfTestCase *input)
{
  return *input->got && !g_cancellable_is_cancelled (judge->budget->cancellable) &&
         g_str_equal (get_answer (judge, mistake, input).text, input->got);
}

void
sf_mistakes_identify (SfJudge *judge, const SfTestCase *failure, GPtrArray *answered,
                      SfCheckReport *report)
{
  g_autoptr (GArray) mistakes = list_mistakes (judge, failure);

  if (answered->len < FEWEST_CASES)
    return;
  for (guint i = 0; i < mistakes->len && !report->mistake; i++) {
    const Mistake *mistake = &g_array_index (mistakes, Mistake, i);
    /* The last cases are the likeliest to rule it out. */
    guint n_left = answered->len;

    if (!agrees (judge, mistake, failure))
      continue;
    while (n_left > 0 && agrees (judge, mistake, answered->pdata[n_left - 1]))
      n_left--;
    if (n_left == 0) {
      report->mistake = get_id (mistake);
      report->cause = describe (mistake);
    }
  }
}
