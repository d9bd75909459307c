#include "games/flip/sf-flip-runs.h"

#include "games/flip/sf-flip-moves.h"

#include "games/flip/sf-flip-search.h"

#include <glib/gi18n.h>

/* Longer runs get no hint, unless a period covers them. */
#define LONGEST_HINT 400
/* What finding the other winning moves may cost, beyond as much again as the first took. */
#define LISTING_CALLS 300000

/* One call of wins(s). It goes through its cuts twice: first those that would win under the normal
 * ending, which mostly win under misère too, and then the rest. */
typedef struct {
  gsize first; /* where its runs are, among those of all calls */
  gsize count;
  guint32 state;
  guint total; /* the xor of its hints */
  gboolean second_round;

  SfFlipCut cut; /* the one being tried; none yet if its width is 0 */
} Frame;

typedef struct {
  SfFlipRunSearch shared;
  const SfFlipBoard *board;
  SfTrace *trace;
  SfFlipBuffer frames;
  SfFlipBuffer runs;
  SfFlipBuffer key;
  gsize key_words;
} Search;

static void
clear_search (Search *self)
{
  sf_flip_buffer_clear (&self->frames, self->shared.budget);
  sf_flip_buffer_clear (&self->runs, self->shared.budget);
  sf_flip_buffer_clear (&self->key, self->shared.budget);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, clear_search)

static Frame *
get_frame (const Search *self, gsize depth)
{
  return (Frame *) self->frames.data + depth;
}

static SfFlipRunList
get_runs (const Search *self, const Frame *frame)
{
  return (SfFlipRunList){ (SfFlipRun *) self->runs.data + frame->first, frame->count };
}

static SfMove
get_move (const Search *self, const Frame *frame)
{
  gsize at = get_runs (self, frame).runs[frame->cut.run].start + frame->cut.left;

  return (SfMove){ (guint32) (at % self->board->length), frame->cut.width };
}

static inline guint
get_hint (const Search *self, gsize length)
{
  const SfFlipValues *hints = self->shared.answers->values;

  return sf_flip_values_cover (hints, length) ? sf_flip_values_get (hints, length) : 0;
}

static gboolean
next_cut (const Search *self, Frame *frame)
{
  for (;;) {
    while (sf_flip_run_list_next_cut (get_runs (self, frame), &self->board->rules, &frame->cut)) {
      gsize length = get_runs (self, frame).runs[frame->cut.run].length;
      guint total = frame->total ^ get_hint (self, length) ^ get_hint (self, frame->cut.left) ^
                    get_hint (self, length - frame->cut.left - frame->cut.width);

      if ((total != 0) == frame->second_round)
        return TRUE;
    }
    if (frame->second_round)
      return FALSE;
    frame->second_round = TRUE;
    frame->cut = (SfFlipCut){ 0 };
  }
}

static SfFlipOutcome
leave (Search *self, const Frame *frame, SfEventKind kind, SfSearchLine line, gboolean wins)
{
  sf_flip_memo_set (self->shared.memo, frame->state, wins);
  SF_RECORD (self->trace, kind, line, .stores = true, .key = frame->state,
             .move = line == SF_SEARCH_WIN ? get_move (self, frame) : (SfMove){ 0 },
             .value = sf_flip_get_value (wins));
  return wins ? SF_FLIP_WINS : SF_FLIP_LOSES;
}

/* What the solver itself found, when this is a later search. */
static SfFlipOutcome
look_up_solved (const Search *self)
{
  const SfFlipMemo *memo = self->shared.answers->memo;

  if (memo == self->shared.memo)
    return SF_FLIP_UNKNOWN;
  return sf_flip_memo_get (memo, sf_flip_memo_find (memo, self->key.data, self->key_words));
}

/* The start of a call. The outcome stays unknown if it has a cut to try. */
static gboolean
enter (Search *self, gsize depth, SfFlipOutcome *outcome, GError **error)
{
  Frame *frame = get_frame (self, depth);
  SfFlipRunList list = get_runs (self, frame);
  SfBudget *budget = self->shared.budget;
  const guint64 *key = self->key.data;

  *outcome = look_up_solved (self);
  if (*outcome != SF_FLIP_UNKNOWN)
    return TRUE;

  if (!sf_budget_call (budget, error) || !sf_budget_work (budget, list.count, error))
    return FALSE;
  frame->state = sf_flip_memo_enter (self->shared.memo, key, self->key_words, budget, error);
  if (frame->state == SF_FLIP_NO_STATE)
    return FALSE;
  SF_RECORD (self->trace, SF_EVENT_CALL, SF_SEARCH_ENTER, .key = frame->state,
             .move = depth > 0 ? get_move (self, frame - 1) : (SfMove){ 0 },
             .extra = { (gint64) key[0], self->key_words > 1 ? (gint64) key[1] : 0 });

  *outcome = sf_flip_memo_get (self->shared.memo, frame->state);
  if (*outcome != SF_FLIP_UNKNOWN) {
    SF_RECORD (self->trace, SF_EVENT_HIT, SF_SEARCH_HIT, .key = frame->state,
               .value = sf_flip_get_value (*outcome == SF_FLIP_WINS));
    return TRUE;
  }

  for (gsize i = 0; i < list.count; i++)
    frame->total ^= get_hint (self, list.runs[i].length);
  if (!next_cut (self, frame))
    *outcome = leave (self, frame, SF_EVENT_BASE, SF_SEARCH_NO_MOVE, self->board->rules.misere);
  return TRUE;
}

/* Goes on with a call, now that the `reply` to its cut is known. */
static SfFlipOutcome
resume (Search *self, Frame *frame, SfFlipOutcome reply)
{
  SF_RECORD (self->trace, SF_EVENT_WEIGH, SF_SEARCH_WEIGH, .key = frame->state,
             .move = get_move (self, frame), .value = sf_flip_get_value (reply == SF_FLIP_LOSES));

  if (reply == SF_FLIP_LOSES)
    return leave (self, frame, SF_EVENT_RETURN, SF_SEARCH_WIN, TRUE);
  if (!next_cut (self, frame))
    return leave (self, frame, SF_EVENT_RETURN, SF_SEARCH_LOSE, FALSE);
  return SF_FLIP_UNKNOWN;
}

/* Sets up the frame after `depth`, and its key, with what the cut at `depth` leaves. */
static gboolean
push (Search *self, gsize depth, GError **error)
{
  SfBudget *budget = self->shared.budget;
  Frame parent = *get_frame (self, depth);
  gsize first = parent.first + parent.count;
  gsize most = parent.count + 1;
  SfFlipRunList list;

  if (!sf_flip_buffer_ensure (&self->frames, (depth + 2) * sizeof (Frame), budget, error) ||
      !sf_flip_buffer_ensure (&self->runs, (first + most) * sizeof (SfFlipRun), budget, error) ||
      !sf_flip_buffer_ensure (
          &self->key, sf_flip_run_list_get_max_key_words (most) * sizeof (guint64), budget, error))
    return FALSE;

  list = sf_flip_run_list_cut (get_runs (self, &parent), parent.cut, self->shared.answers->sieve,
                               (SfFlipRun *) self->runs.data + first);
  *get_frame (self, depth + 1) = (Frame){ first, list.count };
  self->key_words = sf_flip_run_list_encode (list, self->key.data);
  return TRUE;
}

/* Solves the frame at `bottom`. */
static gboolean
run (Search *self, gsize bottom, gboolean *wins, GError **error)
{
  SfFlipOutcome outcome;
  gsize depth = bottom;

  for (;;) {
    if (!enter (self, depth, &outcome, error))
      return FALSE;
    while (outcome != SF_FLIP_UNKNOWN && depth > bottom)
      outcome = resume (self, get_frame (self, --depth), outcome);
    if (outcome != SF_FLIP_UNKNOWN)
      break;
    if (!push (self, depth++, error))
      return FALSE;
  }
  *wins = outcome == SF_FLIP_WINS;
  return TRUE;
}

/* Makes sure of room for one more run in the first frame. A move ends at most one of the runs that
 * matter, so the stack is sure to grow with their square. Asking for that much now refuses a
 * hopeless position at once. */
static gboolean
make_room (Search *self, gsize count, gsize n_mattering, GError **error)
{
  SfBudget *budget = self->shared.budget;
  guint64 needed = (guint64) n_mattering * n_mattering / 2 * sizeof (SfFlipRun);

  if (!sf_budget_reserve (budget, needed, error))
    return FALSE;
  sf_budget_release (budget, needed);
  return sf_budget_work (budget, 8, error) &&
         sf_flip_buffer_ensure (&self->runs, (count + 1) * sizeof (SfFlipRun), budget, error);
}

/* Sets up the first frame, and its key, with the runs of the board. It is not sifted, so that it
 * has every move; but of the runs that cancel out, one or two of each length will do. */
static gboolean
load_board (Search *self, GError **error)
{
  SfBudget *budget = self->shared.budget;
  guint32 met[SF_FLIP_SIEVE_SIZE] = { 0 };
  SfFlipStretch stretch = { 0 };
  SfFlipRun *runs;
  gsize n_mattering = 0;
  gsize n_added = 0;
  gsize count = 0;

  if (!sf_flip_buffer_ensure (&self->frames, sizeof (Frame), budget, error) ||
      !make_room (self, 0, 0, error))
    return FALSE;

  while (sf_flip_board_next_run (self->board, self->board->rules.narrowest, &stretch)) {
    gboolean matters =
        sf_flip_sieve_get_kind (self->shared.answers->sieve, stretch.run) == SF_FLIP_RUN_MATTERS;

    n_mattering += matters;
    if (!make_room (self, n_added, n_mattering, error))
      return FALSE;
    if (matters || ++met[stretch.run.length] <= 2)
      ((SfFlipRun *) self->runs.data)[n_added++] = stretch.run;
  }

  runs = self->runs.data;
  for (gsize i = 0; i < n_added; i++) {
    gsize length = runs[i].length;

    if (length < SF_FLIP_SIEVE_SIZE && met[length] > 2 && met[length] % 2 == 1)
      met[length] = 1;
    else
      runs[count++] = runs[i];
  }

  if (!sf_flip_buffer_ensure (
          &self->key, sf_flip_run_list_get_max_key_words (count) * sizeof (guint64), budget, error))
    return FALSE;
  *get_frame (self, 0) = (Frame){ 0, count };
  sf_flip_run_list_sort (get_runs (self, get_frame (self, 0)));
  self->key_words = sf_flip_run_list_encode (get_runs (self, get_frame (self, 0)), self->key.data);
  return TRUE;
}

gboolean
sf_flip_runs_evaluate (const SfFlipRunSearch *search, const SfFlipBoard *board, gboolean *wins,
                       GError **error)
{
  g_auto (Search) self = { *search, board };

  return load_board (&self, error) && run (&self, 0, wins, error);
}

/* Solves what a move on the board leaves, with the board as the first frame. */
static gboolean
answer_move (Search *self, SfFlipRun within, SfMove move, gboolean *wins, GError **error)
{
  Frame *root = get_frame (self, 0);
  guint32 index = 0;

  while (get_runs (self, root).runs[index].length != within.length)
    index++;
  root->cut =
      (SfFlipCut){ index, (guint32) sf_flip_board_count_before (self->board, within, move.at),
                   move.width };
  return sf_budget_work (self->shared.budget, root->count, error) && push (self, 0, error) &&
         run (self, 1, wins, error);
}

/* Stops at an error, with the moves found so far. */
static gboolean
add_best (Search *self, gsize skip, gsize max, GArray *moves, GError **error)
{
  SfFlipMoveIter iter = { self->board };
  SfMove move;

  if (!load_board (self, error))
    return FALSE;

  while (moves->len < max && sf_flip_move_iter_next (&iter, &move)) {
    gboolean opponent_wins;

    if (!answer_move (self, iter.stretch.run, move, &opponent_wins, error))
      return FALSE;
    if (opponent_wins)
      continue;
    if (skip > 0)
      skip--;
    else
      g_array_append_val (moves, move);
  }
  return TRUE;
}

GArray *
sf_flip_runs_list_best (const SfFlipRunSearch *search, const SfFlipBoard *board, gsize skip,
                        gsize max, GError **error)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (SfMove));
  g_auto (Search) self = { *search, board };

  return add_best (&self, skip, max, moves, error) ? g_steal_pointer (&moves) : NULL;
}

/* The search stops at one winning move. Under misère no other solver gives the rest, so they are
 * looked for afterwards, within an allowance. */
static gboolean
find_other_best_moves (SfSolution *solution, const SfFlipBoard *board, SfBudget *budget,
                       GError **error)
{
  SfFlipAnswers *answers = solution->data;
  g_autoptr (SfBudget) allowance = sf_flip_new_allowance (budget, budget->calls + LISTING_CALLS);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (SfMove));
  g_auto (Search) self = { { answers, answers->later_memo, allowance }, board };
  SfMove found = solution->best_moves[0];

  if (!add_best (&self, 0, SF_MAX_BEST_MOVES, moves, NULL)) {
    SfMove last = moves->len > 0 ? g_array_index (moves, SfMove, moves->len - 1) : (SfMove){ 0 };

    if (found.at > last.at || (found.at == last.at && found.width > last.width))
      g_array_append_val (moves, found);
  }
  sf_flip_solution_set_best_moves (solution, moves);
  return !g_cancellable_set_error_if_cancelled (budget->cancellable, error);
}

static gboolean
solve (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error)
{
  SfFlipAnswers *answers = sf_flip_answers_attach (solution);
  g_auto (SfFlipBoard) board = { 0 };
  g_auto (Search) self = { { answers, sf_flip_memo_new (), budget }, &board, trace };
  gboolean wins;

  sf_flip_board_init (&board, &solution->problem, sf_variation_empty ());
  board.index = answers->index = sf_flip_board_new_index (solution->problem.position);
  answers->memo = self.shared.memo;
  answers->sieve = sf_flip_sieve_new (&board.rules, board.length);
  answers->values = sf_flip_values_new (&board.rules);
  answers->later_memo = sf_flip_memo_new ();

  if (!sf_flip_values_extend (answers->values, MIN (board.length, LONGEST_HINT), budget, NULL,
                              error) ||
      !load_board (&self, error) || !run (&self, 0, &wins, error))
    return FALSE;

  solution->value = sf_flip_get_value (wins);
  solution->states = answers->memo->n_states;
  if (!wins || get_frame (&self, 0)->count == 0)
    return TRUE;

  solution->best_moves[solution->n_best_moves++] = get_move (&self, get_frame (&self, 0));
  return !board.rules.misere || find_other_best_moves (solution, &board, budget, error);
}

static GStrv
get_pseudocode (const SfRules *rules)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  g_autofree char *widths = sf_flip_rules_name_widths (rules);
  /* Translators: pseudocode, in lines of at most 46 characters. %s is “2” or “1 or 2”. */
  g_autofree char *loop = g_strdup_printf (_ ("  for each flip of %s, likeliest first:"), widths);

  g_strv_builder_add (lines, _ ("wins(s):  # s is the run lengths, sorted"));
  sf_flip_search_add_pseudocode (lines, rules, loop);
  return g_strv_builder_end (lines);
}

const SfSolver sf_flip_runs_solver = {
  .id = "runs",
  .name = N_ ("Sorted runs"),
  .summary = N_ ("Searches with a memo, and treats strings with the same run lengths as one."),
  .flags = SF_SOLVER_CALLS | SF_SOLVER_STORES | SF_SOLVER_CUTS,
  .solve = solve,
  .pseudocode = get_pseudocode,
};
