#include "export/sf-slide-question.h"

#include "base/sf-number.h"

#include <glib/gi18n.h>

/* The wrong moves on offer are among the first so many. */
#define MOVES_JUDGED 60

/* How the game stands where the question is put. */
typedef struct {
  SfSolvedSlide *solved;
  const SfScoring *scoring;
  SfState *state;
  SfPlayer mover;
  gint64 outcome;
  gint64 lead;   /* of the player to move, so far */
  GArray *hints; /* a best move if there is one, and then the first moves */
} Situation;

static void
clear_question (gpointer data)
{
  SfSlideQuestion *self = data;

  for (guint i = 0; i < self->n_answers; i++)
    g_free (self->answers[i].explanation);
}

static void
offer (SfSlideQuestion *self, SfAnswer answer)
{
  if (answer.right && !self->answers[self->right].right)
    self->right = self->n_answers;
  self->answers[self->n_answers++] = answer;
}

static const SfHint *
get_best (const Situation *at)
{
  const SfHint *first = at->hints->len > 0 ? &g_array_index (at->hints, SfHint, 0) : NULL;

  return first && first->best ? first : NULL;
}

static char *
explain_move (const Situation *at, const SfHint *hint)
{
  gint64 gain = sf_state_get_gain (at->state, hint->move);
  g_autofree char *result = at->scoring->explain_move (gain, at->lead + gain - hint->value);

  /* Translators: a move such as “Taking 2 stones (4, −2)”, and sentences on what comes of it. */
  return g_strdup_printf (C_ ("move and result", "%s: %s"),
                          sf_state_name_move (at->state, hint->move, SF_WORDS_SUBJECT).text,
                          result);
}

/* It names no move while that is still to be asked. */
static char *
explain_outcome (const Situation *at)
{
  gint64 value = sf_value_for (at->mover, at->outcome) - at->lead;

  if (!(at->solved->slide->asks & SF_ASK_MOVE) &&
      sf_solved_slide_get_variation (at->solved)->length == 0)
    return sf_solution_summarize (at->solved->solution);
  if (!sf_scoring_is_win_or_lose (at->scoring) || at->hints->len == 0)
    return at->scoring->explain_value (at->mover, value);
  return g_strdup_printf (
      value > 0 ? _ ("Player %d has a move after which every reply loses.")
                : _ ("Whichever move Player %d makes, the opponent has a winning reply."),
      at->mover + 1);
}

static void
ask_winner (const Situation *at, SfSlideQuestion *self)
{
  static const SfPlayer players[] = { SF_PLAYER_ONE, SF_PLAYER_TWO, SF_PLAYER_NONE };
  g_autofree char *verdict = at->scoring->describe (at->outcome);

  self->prompt = sf_phrase (_ ("Player %d is to move. Who wins with perfect play?"), at->mover + 1);
  self->verdict = sf_phrase ("%s", verdict);
  for (guint i = 0; i < (at->scoring->has_ties ? 3U : 2U); i++)
    offer (self,
           (SfAnswer){ players[i] == SF_PLAYER_NONE ? sf_phrase ("%s", _ ("Tie"))
                                                    : sf_phrase (_ ("Player %d"), players[i] + 1),
                       players[i] == sf_outcome_get_winner (at->outcome), explain_outcome (at) });
}

static int
compare_hints (gconstpointer a, gconstpointer b)
{
  return sf_move_compare (&((const SfHint *) a)->move, &((const SfHint *) b)->move);
}

static void
ask_move (const Situation *at, SfSlideQuestion *self)
{
  const SfHint *best = get_best (at);
  gboolean all_may_lose = sf_scoring_is_win_or_lose (at->scoring);
  guint first = best ? 1 : 0;
  guint room = SF_MAX_ANSWERS - all_may_lose - first;
  g_autoptr (GArray) others = g_array_new (FALSE, FALSE, sizeof (SfHint));
  g_autoptr (GArray) offered = g_array_new (FALSE, FALSE, sizeof (SfHint));

  if (at->hints->len == 0)
    return;
  for (guint i = first; i < at->hints->len; i++) {
    const SfHint *hint = &g_array_index (at->hints, SfHint, i);

    if (!best || !sf_move_equal (hint->move, best->move))
      g_array_append_vals (others, hint, 1);
  }
  room = MIN (room, others->len);
  g_array_append_vals (offered, best, first);
  for (guint i = 0; i < room; i++)
    g_array_append_val (offered, g_array_index (others, SfHint, i * others->len / room));
  g_array_sort (offered, compare_hints);

  self->prompt = sf_phrase (_ ("Which move is best for Player %d?"), at->mover + 1);
  self->verdict = best ? sf_phrase (_ ("A best move: %s"),
                                    sf_state_name_move (at->state, best->move, SF_WORDS_FULL).text)
                       : sf_phrase ("%s", _ ("Every move loses"));
  for (guint i = 0; i < offered->len; i++) {
    const SfHint *hint = &g_array_index (offered, SfHint, i);

    offer (self, (SfAnswer){ sf_state_name_move (at->state, hint->move, SF_WORDS_FULL), hint->best,
                             explain_move (at, hint), hint->move });
  }
  if (all_may_lose)
    offer (self, (SfAnswer){ sf_phrase ("%s", _ ("every move loses")), !best,
                             best ? explain_move (at, best) : explain_outcome (at) });
}

static int
compare_values (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static void
add_value (GArray *values, gint64 value)
{
  g_array_sort (values, compare_values);
  if (values->len < SF_MAX_ANSWERS && !g_array_binary_search (values, &value, compare_values, NULL))
    g_array_append_val (values, value);
  g_array_sort (values, compare_values);
}

/* The wrong values are those of likely slips: the other sign, a cell that is read, one too many. */
static void
ask_cell (const Situation *at, SfSlideQuestion *self)
{
  SfSolvedSlide *solved = at->solved;
  const SfExplanation *why = &solved->explanation;
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (gint64));
  gboolean is_number;
  gboolean is_lead = !sf_scoring_is_win_or_lose (at->scoring);
  gint64 row;
  gint64 column;
  SfCell cell;

  if (solved->key == SF_NO_KEY) {
    solved->key = sf_table_find_variation (solved->table, sf_variation_empty ());
    if (solved->key != SF_NO_KEY)
      solved->explanation = sf_table_explain (solved->table, solved->key);
  }
  if (solved->key == SF_NO_KEY || !sf_table_locate (solved->table, solved->key, &row, &column))
    return;
  cell = sf_table_get_cell (solved->table, row, column);
  is_number = strpbrk (cell.text, "0123456789") != NULL;
  if (cell.unknown)
    return;

  add_value (values, cell.value);
  if (is_lead || !is_number)
    add_value (values, -cell.value);
  for (guint i = 0; is_number && i < why->n_dependencies; i++) {
    if (sf_table_locate (solved->table, why->dependencies[i].key, &row, &column))
      add_value (values, sf_table_get_cell (solved->table, row, column).value);
  }
  for (gint64 more = 1; is_number && more < SF_MAX_ANSWERS; more++)
    add_value (values, cell.value + more);

  self->prompt = sf_phrase ("%s", _ ("What goes in the yellow cell?"));
  self->verdict = sf_phrase (_ ("The cell holds %s"), cell.text);
  for (guint i = 0; i < values->len; i++) {
    gint64 value = g_array_index (values, gint64, i);

    offer (self, (SfAnswer){ is_number && !is_lead ? sf_phrase ("%s", sf_number (value).text)
                                                   : at->scoring->label_value (value),
                             value == cell.value,
                             g_strdup (why->formula    ? why->formula
                                       : why->sentence ? why->sentence
                                                       : "") });
  }
}

GArray *
sf_solved_slide_ask (SfSolvedSlide *solved, GError **error)
{
  static void (*const askers[]) (const Situation *, SfSlideQuestion *) = { ask_winner, ask_move,
                                                                           ask_cell };
  const SfProblem *problem = &solved->slide->problem;
  const SfVariation *variation = sf_solved_slide_get_variation (solved);
  g_autoptr (SfState) state = sf_state_new (problem, variation);
  g_autoptr (GArray) moves = sf_problem_list_moves (problem, variation, 0, MOVES_JUDGED);
  g_autoptr (GArray) hints = NULL;
  Situation at = { solved, problem->rules->game->scoring, state,
                   sf_player_at_turn (variation->length) };
  GArray *questions;
  gint64 scores[2];

  if (!sf_solved_slide_prepare (solved, SF_FIGURE_TABLE, error) ||
      !sf_solution_get_outcome (solved->solution, variation, solved->budget, &at.outcome, error))
    return NULL;
  at.hints = hints =
      sf_solution_list_hints (solved->solution, variation, moves, solved->budget, error);
  if (!hints)
    return NULL;
  sf_problem_get_scores (problem, variation, scores);
  at.lead = sf_value_for (at.mover, scores[0] - scores[1]);

  questions = g_array_new (FALSE, FALSE, sizeof (SfSlideQuestion));
  g_array_set_clear_func (questions, clear_question);
  for (guint i = 0; i < G_N_ELEMENTS (askers); i++) {
    SfSlideQuestion question = { 1U << i };

    if (solved->slide->asks & question.ask)
      askers[i](&at, &question);
    if (question.n_answers > 0)
      g_array_append_val (questions, question);
  }
  return questions;
}
