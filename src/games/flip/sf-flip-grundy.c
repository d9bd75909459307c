#include "games/flip/sf-flip-grundy.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "games/flip/sf-flip-answers.h"
#include "games/flip/sf-flip-census.h"

#include <glib/gi18n.h>

/* How far a period is looked for, before a run that needs one is refused. */
#define PERIOD_SEARCH_LIMIT 20000
#define SHORT_RUN 1024

typedef struct {
  const SfFlipValues *values;
  const SfFlipBoard *board;
  gsize skip;
  gsize max;
  GArray *moves;
  SfBudget *budget;
} Listing;

/* Lists the moves at one cell that leave two runs worth `target`, and says if there were any. */
static gboolean
list_at (Listing *self, SfFlipRun run, gsize at, guint target)
{
  const SfFlipRules *rules = &self->board->rules;
  gsize left = sf_flip_board_count_before (self->board, run, at);
  gsize room = sf_flip_board_get_room (self->board, run, at);
  guint wanted = target ^ sf_flip_values_get (self->values, left);
  gboolean found = FALSE;

  for (guint i = 0; i < rules->n_widths && rules->widths[i] <= room; i++) {
    if (sf_flip_values_get (self->values, run.length - left - rules->widths[i]) != wanted)
      continue;

    found = TRUE;
    if (self->skip > 0)
      self->skip--;
    else if (self->moves->len < self->max)
      g_array_append_vals (self->moves, &(SfMove){ (guint32) at, rules->widths[i] }, 1);
  }
  return found;
}

static gboolean
list_in_stretch (Listing *self, SfFlipStretch stretch, guint target, gboolean *found,
                 GError **error)
{
  const SfFlipValues *values = self->values;
  gsize margin = values->period_start + values->rules.widest;
  gsize misses = 0;

  for (gsize at = stretch.first; at < stretch.end && self->moves->len < self->max; at++) {
    gsize room = sf_flip_board_get_room (self->board, stretch.run, at);

    if (!sf_budget_work (self->budget, values->rules.n_widths, error))
      return FALSE;

    if (list_at (self, stretch.run, at, target)) {
      *found = TRUE;
      misses = 0;
    } else if (stretch.run.closed) {
      break;
    } else if (values->period > 0 && ++misses >= values->period_start + values->period &&
               room > margin) {
      /* The middle of a long run repeats, and a whole period of it has no such move. */
      at += room - margin;
    }
  }
  return TRUE;
}

GArray *
sf_flip_grundy_list_best (const SfFlipValues *values, const SfFlipBoard *board, guint total,
                          gsize skip, gsize max, SfBudget *budget, GError **error)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (SfMove));
  Listing listing = { values, board, skip, max, moves, budget };
  guint8 barren[SHORT_RUN + 1] = { 0 };
  gsize shortest = board->rules.narrowest;
  SfFlipStretch stretch = { 0 };

  while (total != 0 && moves->len < max &&
         sf_flip_board_find_stretch (board, stretch.end, board->length, shortest, &stretch)) {
    gsize length = stretch.run.length;
    gboolean found = FALSE;

    if (!sf_budget_work (budget, 8, error))
      return NULL;
    if (length < SHORT_RUN && barren[length])
      continue;
    if (!list_in_stretch (&listing, stretch, total ^ sf_flip_values_get_run (values, stretch.run),
                          &found, error))
      return NULL;

    /* Runs of one length have the same moves. */
    if (!found && length < SHORT_RUN && length == stretch.end - stretch.first)
      barren[length] = TRUE;
    while (barren[shortest])
      shortest++;
  }
  return g_steal_pointer (&moves);
}

gsize
sf_flip_grundy_get_last (const SfFlipRules *rules, SfFlipRun longest)
{
  return longest.length - (longest.closed ? MIN ((gsize) longest.length, rules->narrowest) : 0);
}

static gboolean
work_out_values (SfFlipAnswers *answers, SfBudget *budget, SfTrace *trace, GError **error)
{
  SfFlipValues *values = answers->values;
  gsize last = sf_flip_grundy_get_last (&values->rules, answers->longest);
  gboolean too_long = answers->longest.length > SF_FLIP_MAX_RUN;

  if (!sf_flip_values_extend (values, too_long ? PERIOD_SEARCH_LIMIT : last, budget, trace, error))
    return FALSE;
  if (sf_flip_values_cover (values, last))
    return TRUE;

  g_set_error (
      error, SF_ERROR, SF_ERROR_LIMIT,
      _ ("No period is proved for these rules, so a run has a limit of %s pluses. The run at index %s has %s."),
      sf_number_grouped (SF_FLIP_MAX_RUN).text, sf_number_grouped (answers->longest.start).text,
      sf_number_grouped (answers->longest.length).text);
  return FALSE;
}

/* Goes run by run as long as each is to be shown, and leaves longer strings to the census. */
static gboolean
xor_runs (SfFlipAnswers *answers, const SfFlipBoard *board, SfBudget *budget, SfTrace *trace,
          guint *total, GError **error)
{
  const guint max_terms = G_N_ELEMENTS (answers->first_terms);
  SfFlipStretch stretch = { 0 };

  *total = 0;
  SF_RECORD (trace, SF_EVENT_OTHER, SF_GRUNDY_ZERO, .key = SF_NO_KEY);
  while (sf_flip_board_next_run (board, 1, &stretch)) {
    guint value = sf_flip_values_get (answers->values, stretch.run.length);

    if (answers->n_terms < max_terms)
      answers->first_terms[answers->n_terms] = value;
    answers->n_terms = MIN (answers->n_terms, max_terms) + 1;
    if (answers->n_terms > max_terms && !sf_trace_is_recording (trace))
      return sf_flip_census_xor (board, answers->values, budget, total, error);

    if (!sf_budget_work (budget, 8, error))
      return FALSE;
    *total ^= value;
    SF_RECORD (trace, SF_EVENT_OTHER, SF_GRUNDY_RUN, .key = stretch.run.length, .value = *total,
               .extra = { stretch.run.start, value });
  }
  return TRUE;
}

static gboolean
solve (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error)
{
  SfFlipAnswers *answers = sf_flip_answers_attach (solution);
  g_auto (SfFlipBoard) board = { 0 };
  g_autoptr (GArray) best = NULL;
  guint total;

  sf_flip_board_init (&board, &solution->problem, sf_variation_empty ());
  board.index = answers->index = sf_flip_board_new_index (solution->problem.position);
  answers->longest = sf_flip_census_find_longest (&board);
  answers->values = sf_flip_values_new (&board.rules);
  if (!work_out_values (answers, budget, trace, error))
    return FALSE;

  if (answers->longest.closed)
    total = sf_flip_values_close_ring (answers->values, board.length, trace);
  else if (!xor_runs (answers, &board, budget, trace, &total, error))
    return FALSE;

  best = sf_flip_grundy_list_best (answers->values, &board, total, 0, SF_MAX_BEST_MOVES, budget,
                                   error);
  if (!best)
    return FALSE;

  sf_flip_solution_set_best_moves (solution, best);
  solution->value = sf_flip_get_value (total != 0);
  solution->grundy = total;
  solution->states = answers->values->n_known + answers->longest.closed;
  SF_RECORD (trace, SF_EVENT_OTHER, SF_GRUNDY_RING + board.rules.ring, .key = SF_NO_KEY,
             .move = solution->best_moves[0], .value = solution->value, .extra = { total });
  return TRUE;
}

static gboolean
supports (const SfRules *rules, GError **error)
{
  if (!sf_flip_rules_unpack (rules).misere)
    return TRUE;

  g_set_error_literal (
      error, SF_ERROR, SF_ERROR_USAGE,
      _ ("The solver “grundy” is not valid under misère, where the xor of the runs does not tell who wins. Use “runs”."));
  return FALSE;
}

static GStrv
get_pseudocode (const SfRules *rules)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  g_autofree char *widths = sf_flip_rules_name_widths (rules);
  /* Translators: pseudocode, in lines of at most 46 characters. %s is “2” or “1 or 2”. */
  g_autofree char *splits = g_strdup_printf (_ ("  for each a ≤ b left by flipping %s:"), widths);

  g_strv_builder_add_many (lines, _ ("for n in 0…longest run:"), _ ("  seen ← {}"), splits,
                           _ ("    add g(a) xor g(b) to seen"), _ ("  g(n) ← mex(seen)"),
                           _ ("  if a period is proved: leave the loop"), _ ("total ← 0"),
                           _ ("for each run: total ← total xor g(length)"), NULL);
  if (sf_flip_rules_unpack (rules).ring)
    g_strv_builder_add (lines, _ ("whole ring: total ← mex of g(what is left)"));
  g_strv_builder_add (lines, _ ("return total ≠ 0"));
  return g_strv_builder_end (lines);
}

const SfSolver sf_flip_grundy_solver = {
  .id = "grundy",
  .name = N_ ("Sprague–Grundy"),
  .summary = N_ ("Gives each run of pluses a Grundy value, and combines the runs by xor."),
  .flags = SF_SOLVER_STORES,
  .supports = supports,
  .solve = solve,
  .pseudocode = get_pseudocode,
};
