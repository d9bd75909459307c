/* The recurrence from the top down: as it stands, and with a memo. */

#include "games/stones/sf-stones-dp.h"
#include "games/stones/sf-stones-predict.h"
#include "games/stones/sf-stones-pseudocode.h"
#include "games/stones/sf-stones-solvers.h"

#include <glib/gi18n.h>

typedef struct {
  SfSpan span;
  SfTake take; /* the move that it is trying */
  gint64 best;
  SfMove best_move;
  SfSpan left; /* what is left over at the end of the best line */
} Frame;

typedef struct {
  SfStones stones;
  SfSolution *solution;
  SfDp *memo; /* NULL in plain recursion */
  SfStack *stack;
  SfTrace *trace;
} Search;

static void
note_first_move (SfSolution *solution, SfMove move, gboolean better)
{
  if (better)
    solution->n_best_moves = 0;
  if (solution->n_best_moves < SF_MAX_BEST_MOVES)
    solution->best_moves[solution->n_best_moves++] = move;
}

/* Hands the answer of a call to its caller, which weighs the move that led there. */
static inline void
hand_back (Search *self, gint64 lead, SfSpan left)
{
  Frame *caller;
  SfMove move;
  gint64 worth;

  if (self->stack->depth == 0) {
    sf_stones_set_result (self->solution, lead, left);
    return;
  }

  caller = sf_stack_top (self->stack);
  move = sf_span_take (caller->span, caller->take);
  worth = sf_stones_gain (&self->stones, move) - lead;
  SF_RECORD (self->trace, SF_EVENT_WEIGH, self->memo ? SF_LINE_MEMO_WEIGH : SF_LINE_RECURSION_WEIGH,
             .move = move, .key = sf_span_to_key (caller->span), .value = worth,
             .extra = { caller->best });

  if (self->stack->depth == 1 && worth >= caller->best)
    note_first_move (self->solution, move, worth > caller->best);
  if (worth > caller->best) {
    caller->best = worth;
    caller->best_move = move;
    caller->left = left;
  }
}

static inline gboolean
enter (Search *self, SfSpan span, SfMove move, GError **error)
{
  SfKey key = sf_span_to_key (span);

  if (!sf_budget_call (self->stack->budget, error))
    return FALSE;
  SF_RECORD (self->trace, SF_EVENT_CALL, SF_LINE_CALL, .move = move, .key = key);

  if (!sf_stones_has_move (&self->stones, span)) {
    SF_RECORD (self->trace, SF_EVENT_BASE, SF_LINE_BASE, .key = key);
    hand_back (self, 0, span);
  } else if (self->memo && sf_dp_knows (self->memo, span)) {
    gint64 lead = sf_dp_get (self->memo, span);

    SF_RECORD (self->trace, SF_EVENT_HIT, SF_LINE_MEMO_HIT, .key = key, .value = lead);
    hand_back (self, lead, span);
  } else {
    Frame *frame = sf_stack_push (self->stack, error);

    if (!frame)
      return FALSE;
    *frame = (Frame){ .span = span, .best = -SF_STONES_INFINITY };
  }
  return TRUE;
}

static inline void
leave (Search *self, const Frame *frame)
{
  if (self->memo) {
    sf_dp_set (self->memo, frame->span, frame->best);
    self->solution->states++;
  }
  SF_RECORD (self->trace, SF_EVENT_RETURN,
             self->memo ? SF_LINE_MEMO_RETURN : SF_LINE_RECURSION_RETURN,
             .stores = self->memo != NULL, .move = frame->best_move,
             .key = sf_span_to_key (frame->span), .value = frame->best);
  self->stack->depth--;
  hand_back (self, frame->best, frame->left);
}

static gboolean
search (SfSolution *solution, SfDp *memo, SfBudget *budget, SfTrace *trace, GError **error)
{
  SfStones stones = sf_stones_unpack (&solution->problem);
  g_auto (SfStack) stack = sf_stack_for (&stones, sizeof (Frame), budget);
  Search self = { stones, solution, memo, &stack, trace };

  if (!enter (&self, sf_stones_whole (&stones), (SfMove){ 0 }, error))
    return FALSE;

  while (stack.depth > 0) {
    Frame *frame = sf_stack_top (&stack);

    if (sf_stones_next_take (&stones, frame->span, &frame->take)) {
      SfMove move = sf_span_take (frame->span, frame->take);

      if (!enter (&self, sf_span_after (frame->span, move), move, error))
        return FALSE;
    } else {
      leave (&self, frame);
      if (!sf_budget_work (budget, 1, error))
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean
solve_plainly (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error)
{
  return sf_stones_check_length (&solution->problem, error) &&
         search (solution, NULL, budget, trace, error);
}

static gboolean
solve_with_memo (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error)
{
  SfDp *memo;

  if (!sf_stones_check_length (&solution->problem, error))
    return FALSE;

  /* A hit does not tell where its line ends, so the scores are read from the memo afterwards. */
  memo = sf_dp_attach (solution, SF_DP_MEMO, budget, error);
  return memo && search (solution, memo, budget, trace, error) &&
         sf_dp_conclude (memo, solution, budget, error);
}

const SfSolver sf_stones_recursion = {
  .id = "recursion",
  .name = N_ ("Recursion"),
  .summary = N_ ("Tries every line of play, and remembers nothing."),
  .flags = SF_SOLVER_CALLS,
  .solve = solve_plainly,
  .pseudocode = sf_stones_recursion_pseudocode,
  .predict_calls = sf_stones_predict_recursion,
};

const SfSolver sf_stones_memo = {
  .id = "memo",
  .name = N_ ("Memoization"),
  .summary = N_ ("Recursion that stores each answer, so that none is worked out twice."),
  .flags = SF_SOLVER_CALLS | SF_SOLVER_STORES,
  .solve = solve_with_memo,
  .pseudocode = sf_stones_memo_pseudocode,
  .predict_calls = sf_stones_predict_memo,
};
