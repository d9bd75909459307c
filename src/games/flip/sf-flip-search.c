#include "games/flip/sf-flip-search.h"

#include "games/flip/sf-flip-answers.h"
#include "games/flip/sf-flip-moves.h"
#include "games/flip/sf-flip-position.h"

#include <glib/gi18n.h>
#include <math.h>

/* A prediction takes a run of `memo`, and is given up after this many of its calls. */
#define PREDICTION_CALLS 4000000
/* Cells before the last move that the sketch of a long string shows. */
#define SKETCH_MARGIN 6

/* One call of wins(s). All calls share one string, in which each makes its move and takes it back.
 */
typedef struct {
  SfMove move; /* the one being tried */
  guint32 width_index;
  guint32 first_at; /* no move starts before this, here or deeper */
  SfKey key;
} Frame;

typedef struct {
  SfFlipRules rules;
  guint64 *words;
  gsize n_words;
  gsize length;
  SfFlipMemo *memo; /* NULL for plain recursion */
  SfFlipBuffer stack;
  SfBudget *budget;
  SfTrace *trace;
} Search;

static guint8
get_line (const Search *self, SfSearchLine line)
{
  return line - (!self->memo && line > SF_SEARCH_HIT);
}

static inline void
flip (Search *self, SfMove move)
{
  if (G_LIKELY (self->n_words == 1 && move.at + move.width <= self->length))
    self->words[0] ^= sf_bits_lowest (move.width) << move.at;
  else
    sf_bits_flip (self->words, self->length, move);
}

/* Whether the move is legal, given that it starts on a plus. */
static gboolean
fits (const Search *self, SfMove move)
{
  gsize end = MIN (move.at + move.width, self->length);
  gsize wrapped = move.at + move.width - end;

  if (wrapped > 0 && (!self->rules.ring || move.width >= self->length))
    return FALSE;
  return sf_bits_find (self->words, move.at, end, FALSE) == end &&
         sf_bits_find (self->words, 0, wrapped, FALSE) == wrapped;
}

static gboolean
find_move_in_words (const Search *self, gsize from, SfMove *move)
{
  for (gsize at = from; (at = sf_bits_find (self->words, at, self->length, TRUE)) < self->length;) {
    *move = (SfMove){ (guint32) at, self->rules.narrowest };
    if (fits (self, *move))
      return TRUE;

    /* Only the run at the end of a ring can hold a move without being that long itself. */
    at = sf_bits_find (self->words, at, self->length, FALSE);
    if (at < self->length)
      at = MIN (sf_bits_find_row (self->words, at, self->length, move->width),
                sf_bits_find_start (self->words, self->length, at));
  }
  return FALSE;
}

/* The first legal move from the cell `from` on. */
static inline gboolean
find_move (const Search *self, gsize from, SfMove *move)
{
  guint64 starts;

  if (self->n_words > 1 || self->rules.ring)
    return find_move_in_words (self, from, move);

  starts = sf_bits_find_rows (self->words[0] >> from, self->rules.narrowest);
  if (!starts)
    return FALSE;
  *move = (SfMove){ (guint32) from + sf_bits_count_low_zeros (starts), self->rules.narrowest };
  return TRUE;
}

static inline gboolean
next_move (const Search *self, Frame *frame)
{
  if (++frame->width_index < self->rules.n_widths) {
    frame->move.width = self->rules.widths[frame->width_index];
    if (fits (self, frame->move))
      return TRUE;
  }
  frame->width_index = 0;
  return find_move (self, frame->move.at + 1, &frame->move);
}

static void
record_call (const Search *self, const Frame *parent, Frame *frame)
{
  SfMove move = parent ? parent->move : (SfMove){ 0 };
  gsize start = self->length > SF_WORD_BITS ? MAX (move.at, SKETCH_MARGIN) - SKETCH_MARGIN : 0;

  if (!self->memo)
    frame->key = parent ? parent->key ^ sf_flip_move_get_mark (move, self->length) : 0;
  SF_RECORD (self->trace, SF_EVENT_CALL, SF_SEARCH_ENTER, .key = frame->key, .move = move,
             .extra = { (gint64) sf_bits_read (self->words, self->length, start), (gint64) start });
}

static inline SfFlipOutcome
leave (Search *self, const Frame *frame, SfEventKind kind, SfSearchLine line, gboolean wins)
{
  if (self->memo)
    sf_flip_memo_set (self->memo, (guint32) frame->key, wins);
  SF_RECORD (self->trace, kind, get_line (self, line), .stores = self->memo != NULL,
             .key = frame->key, .move = line == SF_SEARCH_WIN ? frame->move : (SfMove){ 0 },
             .value = sf_flip_get_value (wins));
  return wins ? SF_FLIP_WINS : SF_FLIP_LOSES;
}

/* The start of a call. The outcome stays unknown if it has a move to try. */
static inline gboolean
enter (Search *self, const Frame *parent, Frame *frame, SfFlipOutcome *outcome, GError **error)
{
  if (!sf_budget_call (self->budget, error) ||
      (self->n_words > 1 && !sf_budget_work (self->budget, self->n_words, error)))
    return FALSE;

  *outcome = SF_FLIP_UNKNOWN;
  frame->key = 0;
  if (self->memo) {
    *outcome = sf_flip_memo_recall (self->memo, self->words);
    if (*outcome != SF_FLIP_UNKNOWN && !sf_trace_is_recording (self->trace))
      return TRUE;

    frame->key = sf_flip_memo_enter (self->memo, self->words, self->n_words, self->budget, error);
    if (frame->key == SF_FLIP_NO_STATE)
      return FALSE;
    *outcome = sf_flip_memo_get (self->memo, (guint32) frame->key);
  }
  if (sf_trace_is_recording (self->trace))
    record_call (self, parent, frame);

  if (*outcome != SF_FLIP_UNKNOWN) {
    SF_RECORD (self->trace, SF_EVENT_HIT, SF_SEARCH_HIT, .key = frame->key,
               .value = sf_flip_get_value (*outcome == SF_FLIP_WINS));
  } else if (find_move (self, parent ? parent->first_at : 0, &frame->move)) {
    frame->first_at = frame->move.at;
    frame->width_index = 0;
  } else {
    *outcome = leave (self, frame, SF_EVENT_BASE, SF_SEARCH_NO_MOVE, self->rules.misere);
  }
  return TRUE;
}

/* Goes on with a call, now that the `reply` to its move is known. */
static inline SfFlipOutcome
resume (Search *self, Frame *frame, SfFlipOutcome reply)
{
  flip (self, frame->move);
  SF_RECORD (self->trace, SF_EVENT_WEIGH, get_line (self, SF_SEARCH_WEIGH), .key = frame->key,
             .move = frame->move, .value = sf_flip_get_value (reply == SF_FLIP_LOSES));

  if (reply == SF_FLIP_LOSES)
    return leave (self, frame, SF_EVENT_RETURN, SF_SEARCH_WIN, TRUE);
  if (!next_move (self, frame))
    return leave (self, frame, SF_EVENT_RETURN, SF_SEARCH_LOSE, FALSE);
  return SF_FLIP_UNKNOWN;
}

static gboolean
run (Search *self, SfSolution *solution, GError **error)
{
  SfFlipOutcome outcome;
  gsize depth = 0;

  for (;;) {
    Frame *stack;

    if (!sf_flip_buffer_ensure (&self->stack, (depth + 1) * sizeof (Frame), self->budget, error))
      return FALSE;
    stack = self->stack.data;
    if (!enter (self, depth > 0 ? &stack[depth - 1] : NULL, &stack[depth], &outcome, error))
      return FALSE;

    while (outcome != SF_FLIP_UNKNOWN && depth > 0)
      outcome = resume (self, &stack[--depth], outcome);
    if (outcome != SF_FLIP_UNKNOWN)
      break;
    flip (self, stack[depth++].move);
  }

  solution->value = sf_flip_get_value (outcome == SF_FLIP_WINS);
  if (outcome == SF_FLIP_WINS && find_move (self, 0, &(SfMove){ 0 }))
    solution->best_moves[solution->n_best_moves++] = ((Frame *) self->stack.data)->move;
  return TRUE;
}

static Search
begin (const SfProblem *problem, SfFlipMemo *memo, SfBudget *budget, SfTrace *trace)
{
  return (Search){
    .rules = sf_flip_rules_unpack (problem->rules),
    .words = sf_flip_position_copy_words (problem->position, sf_variation_empty ()),
    .n_words = sf_bits_count_words (problem->position->length),
    .length = problem->position->length,
    .memo = memo,
    .budget = budget,
    .trace = trace,
  };
}

static void
clear_search (Search *self)
{
  g_free (self->words);
  sf_flip_buffer_clear (&self->stack, self->budget);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, clear_search)

static gboolean
solve_by_recursion (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error)
{
  g_auto (Search) search = begin (&solution->problem, NULL, budget, trace);

  return run (&search, solution, error);
}

static gboolean
solve_by_memo (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error)
{
  SfFlipMemo *memo = sf_flip_memo_new_for_strings (&solution->problem, budget);
  g_auto (Search) search = begin (&solution->problem, memo, budget, trace);

  sf_flip_answers_attach (solution)->memo = memo;
  if (!run (&search, solution, error))
    return FALSE;
  solution->states = memo->n_states;
  return TRUE;
}

/* The calls of plain recursion from the string as it stands, which the memo has solved. They are 0
 * if the work is cancelled. */
static double
count_calls (Search *self, double *counts, SfFlipOutcome *outcome)
{
  guint32 state = sf_flip_memo_find (self->memo, self->words, self->n_words);
  SfFlipOutcome reply = SF_FLIP_WINS;
  Frame frame = { 0 };

  *outcome = sf_flip_memo_get (self->memo, state);
  if (counts[state] > 0 || !sf_budget_work (self->budget, 8, NULL))
    return counts[state];

  counts[state] = 1;
  for (gboolean more = find_move (self, 0, &frame.move); more && reply == SF_FLIP_WINS;
       more = next_move (self, &frame)) {
    flip (self, frame.move);
    counts[state] += count_calls (self, counts, &reply);
    flip (self, frame.move);
  }
  return counts[state];
}

/* Exact, because `memo` meets the same strings and stops at the same moves. */
static gboolean
predict_recursion (const SfProblem *problem, SfBudget *budget, double *log10_calls)
{
  g_autoptr (SfBudget) allowance = sf_flip_new_allowance (budget, PREDICTION_CALLS);
  g_autoptr (SfSolution) solution = NULL;
  g_auto (Search) search = { 0 };
  g_autofree double *counts = NULL;
  SfFlipOutcome outcome;

  /* This keeps the native recursion above shallow. */
  if (problem->position->length > SF_FLIP_MAX_WIDTH)
    return FALSE;
  solution = sf_solver_run (&sf_flip_memo_solver, problem, allowance, NULL, NULL);
  if (!solution)
    return FALSE;

  search = begin (problem, ((SfFlipAnswers *) solution->data)->memo, budget, NULL);
  counts = g_new0 (double, solution->states);
  *log10_calls = log10 (count_calls (&search, counts, &outcome));
  return !g_cancellable_is_cancelled (budget->cancellable);
}

static char *
describe_loop (const SfRules *rules)
{
  g_autofree char *widths = sf_flip_rules_name_widths (rules);

  /* Translators: pseudocode, in lines of at most 46 characters. %s is “2” or “1 or 2”. */
  return g_strdup_printf (_ ("  for each flip of %s, from the left:"), widths);
}

static GStrv
get_recursion_pseudocode (const SfRules *rules)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  g_autofree char *loop = describe_loop (rules);

  g_strv_builder_add_many (lines, _ ("wins(s):"),
                           sf_flip_rules_unpack (rules).misere
                               ? _ ("  if no move is legal: return true")
                               : _ ("  if no move is legal: return false"),
                           loop, _ ("    if not wins(s after the flip):"), _ ("      return true"),
                           _ ("  return false"), NULL);
  return g_strv_builder_end (lines);
}

void
sf_flip_search_add_pseudocode (GStrvBuilder *lines, const SfRules *rules, const char *loop)
{
  g_strv_builder_add_many (lines, _ ("  if memo[s] is known: return memo[s]"),
                           sf_flip_rules_unpack (rules).misere
                               ? _ ("  if no move is legal: return memo[s] ← true")
                               : _ ("  if no move is legal: return memo[s] ← false"),
                           loop, _ ("    if not wins(s after the flip):"),
                           _ ("      return memo[s] ← true"), _ ("  return memo[s] ← false"), NULL);
}

static GStrv
get_memo_pseudocode (const SfRules *rules)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  g_autofree char *loop = describe_loop (rules);

  g_strv_builder_add (lines, _ ("wins(s):"));
  sf_flip_search_add_pseudocode (lines, rules, loop);
  return g_strv_builder_end (lines);
}

const SfSolver sf_flip_recursion_solver = {
  .id = "recursion",
  .name = N_ ("Recursion"),
  .summary = N_ ("Tries the moves in order, and stops at the first that leaves the opponent lost."),
  .flags = SF_SOLVER_CALLS | SF_SOLVER_CUTS,
  .solve = solve_by_recursion,
  .pseudocode = get_recursion_pseudocode,
  .predict_calls = predict_recursion,
};

const SfSolver sf_flip_memo_solver = {
  .id = "memo",
  .name = N_ ("Memoization"),
  .summary = N_ ("Searches like recursion, but stores the answer for each string that it meets."),
  .flags = SF_SOLVER_CALLS | SF_SOLVER_STORES | SF_SOLVER_CUTS,
  .solve = solve_by_memo,
  .pseudocode = get_memo_pseudocode,
};
