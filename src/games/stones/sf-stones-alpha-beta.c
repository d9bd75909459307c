/* Negamax with cut-offs. It fails soft: a value outside the window is a bound on the true one. */

#include "games/stones/sf-stones-pseudocode.h"
#include "games/stones/sf-stones-solvers.h"

#include <glib/gi18n.h>

typedef struct {
  SfSpan span;
  SfTake take; /* the move that it is trying */
  guint32 n_tried;
  gint64 alpha;
  gint64 beta;
  gint64 best;
  SfMove best_move;
  SfSpan left; /* what is left over at the end of the best line */
} Node;

typedef struct {
  SfStones stones;
  SfSolution *solution;
  SfStack *stack;
  SfTrace *trace;
} Pruning;

/* A bound as the opponent sees it after a move that scores `gain`. A finite one is the difference
 * between the margins of two lines, at most twice SF_STONES_MAX_MAGNITUDE, so it cannot overflow.
 */
static inline gint64
turn_bound (gint64 gain, gint64 bound)
{
  return ABS (bound) == SF_STONES_INFINITY ? -bound : gain - bound;
}

static inline void
weigh (Pruning *self, Node *node, const Node *child)
{
  SfMove move = sf_span_take (node->span, node->take);
  gint64 worth = sf_stones_gain (&self->stones, move) - child->best;

  SF_RECORD (self->trace, SF_EVENT_WEIGH, SF_LINE_PRUNING_WEIGH, .move = move,
             .key = sf_span_to_key (node->span), .value = worth, .extra = { node->best });
  node->n_tried++;
  if (worth > node->best) {
    node->best = worth;
    node->best_move = move;
    node->left = child->left;
    node->alpha = MAX (node->alpha, worth);
  }
}

/* Every call along the first best line has its value inside its window, so that line is exact. */
static inline void
finish (Pruning *self, const Node *node)
{
  if (self->stack->depth > 0) {
    weigh (self, sf_stack_top (self->stack), node);
    return;
  }
  sf_stones_set_result (self->solution, node->best, node->left);
  self->solution->best_moves[0] = node->best_move;
  self->solution->n_best_moves = node->n_tried > 0;
}

static inline gboolean
call (Pruning *self, SfSpan span, SfMove move, gint64 alpha, gint64 beta, GError **error)
{
  Node *node;

  if (!sf_budget_call (self->stack->budget, error))
    return FALSE;
  SF_RECORD (self->trace, SF_EVENT_CALL, SF_LINE_CALL, .move = move, .key = sf_span_to_key (span),
             .extra = { alpha, beta });

  if (!sf_stones_has_move (&self->stones, span)) {
    SF_RECORD (self->trace, SF_EVENT_BASE, SF_LINE_BASE, .key = sf_span_to_key (span));
    finish (self, &(Node){ .best = 0, .left = span });
    return TRUE;
  }

  node = sf_stack_push (self->stack, error);
  if (node)
    *node = (Node){ .span = span, .alpha = alpha, .beta = beta, .best = -SF_STONES_INFINITY };
  return node != NULL;
}

static gboolean
solve (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error)
{
  SfStones stones = sf_stones_unpack (&solution->problem);
  g_auto (SfStack) stack = sf_stack_for (&stones, sizeof (Node), budget);
  Pruning self = { stones, solution, &stack, trace };
  gboolean going = sf_stones_check_length (&solution->problem, error) &&
                   call (&self, sf_stones_whole (&stones), (SfMove){ 0 }, -SF_STONES_INFINITY,
                         SF_STONES_INFINITY, error);

  while (going && stack.depth > 0) {
    Node *node = sf_stack_top (&stack);
    SfKey key = sf_span_to_key (node->span);
    gboolean more = sf_stones_next_take (&stones, node->span, &node->take);

    if (more && node->alpha < node->beta) {
      SfMove move = sf_span_take (node->span, node->take);
      gint64 gain = sf_stones_gain (&stones, move);

      going = call (&self, sf_span_after (node->span, move), move, turn_bound (gain, node->beta),
                    turn_bound (gain, node->alpha), error);
      continue;
    }

    if (more)
      SF_RECORD (trace, SF_EVENT_CUT, SF_LINE_PRUNING_CUT, .key = key,
                 .value = (gint64) sf_stones_count_moves (&stones, sf_span_size (node->span)) -
                          node->n_tried);
    SF_RECORD (trace, SF_EVENT_RETURN, SF_LINE_PRUNING_RETURN, .move = node->best_move, .key = key,
               .value = node->best);
    stack.depth--;
    finish (&self, node);
    going = sf_budget_work (budget, 1, error);
  }
  return going;
}

const SfSolver sf_stones_alpha_beta = {
  .id = "alpha-beta",
  .name = N_ ("Alpha-beta"),
  .summary = N_ ("Recursion that skips the moves which cannot change the result."),
  .flags = SF_SOLVER_CALLS | SF_SOLVER_CUTS,
  .solve = solve,
  .pseudocode = sf_stones_alpha_beta_pseudocode,
};
