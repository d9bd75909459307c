#include "engine/sf-search.h"

#include "engine/sf-dp.h"
#include "engine/sf-overrides.h"
#include "engine/sf-play.h"

#include <math.h>

/* A prediction is given up after this many calls of the memoized search. */
#define PREDICTION_CALLS 4000000
/* Predicting recurses natively, so the game must be short. */
#define LONGEST_PREDICTED 1000

/* One call. The stack is on the heap and may be millions deep, so it holds each call only up to
 * the last field that this kind of search needs. */
typedef struct {
  SfMoveIter iter;
  gint64 best;
  gint64 total; /* unless there is a table */
  gint64 alpha; /* with a window */
  gint64 beta;
  SfKey key;        /* with a trace, or with a memo the number of its entry */
  SfMove best_move; /* with a trace */
  guint64 n_tried;
} Call;

typedef struct {
  SfSearch *search;
  SfState *state;
  const SfLogic *logic;
  gint64 bound;
  gsize depth;

  /* What the last call returned, if it has. */
  gboolean returned;
  gint64 value;
  gint64 total;
} Run;

static gsize
get_call_size (const SfSearch *search)
{
  if (search->trace)
    return sizeof (Call);
  if (search->memo)
    return offsetof (Call, best_move);
  if (search->prunes)
    return offsetof (Call, key);
  return search->dp ? offsetof (Call, total) : offsetof (Call, alpha);
}

/* A bound as the opponent sees it after a move that scores `gain`. A finite one is the difference
 * between the values of two lines, so it stays below SF_INFINITY. */
static inline gint64
turn_bound (gint64 gain, gint64 bound)
{
  return ABS (bound) == SF_INFINITY ? -bound : gain - bound;
}

static void
record_call (const Run *self, const Call *caller, Call *call)
{
  const SfSearch *search = self->search;
  SfEvent event = { SF_SITE_CALL, .move = caller ? caller->iter.move : SF_NO_MOVE };

  if (!search->memo)
    call->key = sf_state_get_key (self->state);
  event.key = call->key;
  if (search->prunes) {
    event.extra[0] = call->alpha;
    event.extra[1] = call->beta;
  } else if (search->encoding) {
    gsize n_words;
    const guint64 *words = self->logic->encode (self->state, &n_words);

    search->encoding->sketch (&self->state->problem, words, n_words, event.move,
                              (guint64 *) event.extra);
  }
  call->best_move = SF_NO_MOVE;
  call->n_tried = 0;
  sf_trace_record (search->trace, &event);
}

static inline void
return_value (Run *self, gint64 value, gint64 total)
{
  self->returned = TRUE;
  self->value = value;
  self->total = total;
}

G_ALWAYS_INLINE static inline void
leave (Run *self, const Call *call, SfSite site, gint64 value)
{
  SfSearch *search = self->search;
  gboolean stores = site != SF_SITE_HIT && (search->memo || (search->dp && site != SF_SITE_BASE));

  if (stores && search->memo)
    sf_memo_set (search->memo, (guint32) call->key, value);
  else if (stores)
    sf_dp_set (search->dp, self->state, value);
  else if (search->dp && value != 0) /* for those who read the table afterwards */
    sf_dp_write (search->dp, self->state->game->shape->locate (self->state), value);
  search->n_stored += stores;
  SF_RECORD (search->trace, site, .stores = stores, .key = call->key, .value = value,
             .move = value > -self->bound ? call->best_move : SF_NO_MOVE);
  return_value (self, value, search->dp ? 0 : call->total);
}

/* The start of a call, which either returns at once or has a move to try. */
G_ALWAYS_INLINE static inline gboolean
enter (Run *self, const Call *caller, Call *call, GError **error)
{
  SfSearch *search = self->search;
  gsize n_words = 0;
  const guint64 *words = search->memo ? self->logic->encode (self->state, &n_words) : NULL;
  gint64 known =
      search->known ? sf_memo_get (search->known, sf_memo_find (search->known, words, n_words)) : 0;

  if (known != 0) {
    return_value (self, known, 0);
    return TRUE;
  }
  if (!sf_budget_call (search->budget, error))
    return FALSE;
  if (search->memo) {
    call->key = sf_memo_enter (search->memo, words, n_words, search->budget, error);
    if (call->key == SF_NO_ENTRY)
      return FALSE;
    known = sf_memo_get (search->memo, (guint32) call->key);
  }
  if (sf_trace_is_recording (search->trace))
    record_call (self, caller, call);

  self->returned = FALSE;
  call->iter = (SfMoveIter){ 0 };
  call->best = -SF_INFINITY;
  if (!search->dp)
    call->total = 0;
  if (known != 0)
    leave (self, call, SF_SITE_HIT, known);
  else if (search->dp && sf_dp_knows (search->dp, self->state))
    leave (self, call, SF_SITE_HIT, sf_dp_get (search->dp, self->state));
  else if (!self->logic->next_move (self->state, &call->iter))
    leave (self, call, SF_SITE_BASE, self->logic->get_final_value (self->state));
  return TRUE;
}

/* With a window, a later move that only equals the best may in truth be worse. */
static void
note_first_move (const Run *self, const Call *call, gint64 worth)
{
  GArray *moves = self->search->best_moves;

  if (worth > call->best)
    g_array_set_size (moves, 0);
  if (worth > -self->bound && moves->len < SF_MAX_BEST_MOVES &&
      (worth > call->best || (worth == call->best && !self->search->prunes)))
    g_array_append_val (moves, call->iter.move);
}

/* Goes on with a call, now that the reply to its move has returned. It fails soft: a value outside
 * the window is a bound on the true one. */
static inline void
resume (Run *self, Call *call)
{
  const SfSearch *search = self->search;
  gint64 gain;
  gint64 worth;

  self->logic->undo (self->state, call->iter.move);
  gain = sf_state_get_gain (self->state, call->iter.move);
  worth = gain - self->value;
  if (sf_trace_is_recording (search->trace)) {
    SF_RECORD (search->trace, SF_SITE_TRY, .move = call->iter.move, .key = call->key,
               .value = worth, .extra = { call->best });
    call->n_tried++;
    if (worth > call->best)
      call->best_move = call->iter.move;
  }
  if (self->depth == 0 && search->best_moves)
    note_first_move (self, call, worth);
  if (worth > call->best) {
    call->best = worth;
    if (!search->dp)
      call->total = gain + self->total;
  }

  self->returned = FALSE;
  if (worth >= self->bound) {
    leave (self, call, SF_SITE_WIN, worth);
  } else if (!self->logic->next_move (self->state, &call->iter)) {
    leave (self, call, SF_SITE_RETURN, call->best);
  } else if (search->prunes && call->best >= call->beta) {
    SF_RECORD (search->trace, SF_SITE_CUTOFF, .key = call->key,
               .value = (gint64) (sf_state_count_moves (self->state) - call->n_tried));
    leave (self, call, SF_SITE_RETURN, call->best);
  }
}

/* Makes the move that `caller` is trying, and opens the window of the call after it. */
static inline gboolean
descend (Run *self, const Call *caller, Call *call, GError **error)
{
  if (self->search->prunes) {
    gint64 gain = sf_state_get_gain (self->state, caller->iter.move);

    call->alpha = turn_bound (gain, caller->beta);
    call->beta = turn_bound (gain, MAX (caller->alpha, caller->best));
  }
  if (self->logic->reserve && !self->logic->reserve (self->state, self->search->budget, error))
    return FALSE;
  self->logic->apply (self->state, caller->iter.move);
  self->depth++;
  return enter (self, caller, call, error);
}

gboolean
sf_search_run (SfSearch *self, SfState *state, GError **error)
{
  Run run = { self, state, state->logic, state->game->scoring->bound };
  gsize size = get_call_size (self);
  SfBuffer stack = { 0 };
  gboolean going = sf_buffer_ensure (&stack, sizeof (Call), self->budget, error);

  if (going) {
    *(Call *) stack.data = (Call){ .alpha = -SF_INFINITY, .beta = SF_INFINITY };
    going = enter (&run, NULL, stack.data, error);
  }
  while (going && (!run.returned || run.depth > 0)) {
    if (run.returned) {
      resume (&run, (Call *) ((char *) stack.data + --run.depth * size));
      going = sf_budget_work (self->budget, 1, error);
    } else {
      gsize top = run.depth * size;

      going = (state->cost == 0 || sf_budget_work (self->budget, state->cost, error)) &&
              sf_buffer_ensure (&stack, top + size + sizeof (Call), self->budget, error) &&
              descend (&run, (Call *) ((char *) stack.data + top),
                       (Call *) ((char *) stack.data + top + size), error);
    }
  }
  sf_buffer_clear (&stack, self->budget);
  self->value = run.value;
  self->total = run.total;
  return going;
}

static SfState *
start_search (const SfProblem *problem)
{
  const SfOverrides *overrides = problem->rules->game->overrides;

  return overrides->start_search ? overrides->start_search (problem) : sf_state_new (problem, NULL);
}

gboolean
sf_search_solve (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error)
{
  const SfSolver *solver = solution->solver;
  const SfGame *game = solution->problem.rules->game;
  g_autoptr (GArray) best_moves = sf_moves_new ();
  g_autoptr (SfState) state = NULL;
  SfSearch search = { budget, trace, solver->encoding, (solver->flags & SF_SOLVER_PRUNES) != 0,
                      .best_moves = best_moves };
  gboolean done = FALSE;

  g_return_val_if_fail (game->shape || game->scoring->bound == 1, FALSE);

  if (solver->flags & SF_SOLVER_STORES && game->shape) {
    search.dp = sf_dp_attach (solution, SF_DP_MEMO, budget, error);
    if (!search.dp)
      return FALSE;
  } else if (solver->flags & SF_SOLVER_STORES) {
    search.memo = sf_memo_attach (solution);
    if (!trace && game->overrides->search_with_memo &&
        !game->overrides->search_with_memo (solution, budget, &done, error))
      return FALSE;
  }
  if (done)
    return TRUE;

  state = start_search (&solution->problem);
  if (!sf_search_run (&search, state, error))
    return FALSE;
  solution->states = search.n_stored;
  sf_solution_set_value (solution, search.value, search.total);
  sf_solution_set_best_moves (solution, best_moves);
  /* A hit does not tell where its line ends, so the scores are read from the table afterwards. */
  return !search.dp || sf_dp_conclude (solution, budget, error);
}

/* `counts` has the calls for each entry that is done. They are 0 if the work is cancelled. */
static double
count_calls (SfState *state, const SfMemo *memo, double *counts, SfBudget *budget, gint64 *value)
{
  gsize n_words;
  const guint64 *words = state->logic->encode (state, &n_words);
  guint32 entry = sf_memo_find (memo, words, n_words);
  SfMoveIter iter = { 0 };
  gint64 reply = 1;

  *value = sf_memo_get (memo, entry);
  if (counts[entry] > 0 || !sf_budget_work (budget, 8, NULL))
    return counts[entry];

  counts[entry] = 1;
  while (reply > 0 && sf_state_next_move (state, &iter)) {
    sf_state_apply (state, iter.move);
    counts[entry] += count_calls (state, memo, counts, budget, &reply);
    sf_state_undo (state, iter.move);
  }
  return counts[entry];
}

gboolean
sf_search_predict_calls (const SfSolver *memo, const SfProblem *problem, SfBudget *budget,
                         double *log10_calls)
{
  g_autoptr (SfBudget) share = sf_budget_new_share (budget, PREDICTION_CALLS);
  g_autoptr (SfSolution) solution = NULL;
  g_autoptr (SfState) state = NULL;
  g_autofree double *counts = NULL;
  gint64 value;

  if (problem->position->length > LONGEST_PREDICTED)
    return FALSE;
  solution = sf_solver_run (memo, problem, share, NULL, NULL);
  if (!solution || !sf_memo_index (solution->store, share, NULL))
    return FALSE;

  state = start_search (problem);
  counts = g_new0 (double, solution->states);
  *log10_calls = log10 (count_calls (state, solution->store, counts, budget, &value));
  return !g_cancellable_is_cancelled (budget->cancellable);
}
