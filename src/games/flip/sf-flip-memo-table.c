#include "games/flip/sf-flip-tables.h"

#include "base/sf-number.h"
#include "games/flip/sf-flip-moves.h"
#include "games/flip/sf-flip-names.h"
#include "games/flip/sf-flip-position.h"
#include "games/flip/sf-flip-runs.h"
#include "games/flip/sf-flip-search.h"

#include <glib/gi18n.h>

/* A formula names this many of the positions one move away. */
#define OPTIONS_NAMED 3
/* With more runs than this, the state after a line is not looked for. */
#define MOST_RUNS 4096

enum {
  COLUMN_NUMBER,
  COLUMN_POSITION,
  COLUMN_OUTCOME,
  N_COLUMNS,
};

/* A key is the number of a state. A solution lists its states in that order, from the starting
 * position on, and a replay in the order in which they are stored. */
typedef struct {
  SfTable parent;
  const SfProblem *problem;
  gboolean by_runs;
  SfSolution *solution; /* one or the other */
  SfTrace *trace;
  gsize first_shown; /* of a long string */
} MemoTable;

static const SfFlipAnswers *
get_answers (const MemoTable *self)
{
  return self->solution->data;
}

static const SfEvent *
get_store (const MemoTable *self, SfKey key)
{
  return sf_trace_get_event (self->trace, sf_trace_find_store (self->trace, key));
}

static gboolean
get_wins (const MemoTable *self, SfKey key)
{
  if (self->trace)
    return get_store (self, key)->value > 0;
  return sf_flip_memo_get (get_answers (self)->memo, (guint32) key) == SF_FLIP_WINS;
}

static SfFlipText
name_state (const MemoTable *self, SfKey key)
{
  gsize length = self->problem->position->length;
  const guint64 *words;
  gsize n_words;

  if (self->trace)
    return sf_flip_name_call (self->trace, get_store (self, key)->call, SF_FLIP_FULL_NAME);

  words = sf_flip_memo_get_key (get_answers (self)->memo, (guint32) key, &n_words);
  if (self->by_runs)
    return sf_flip_name_runs (words, n_words, SF_FLIP_FULL_NAME);
  return sf_flip_name_string (sf_bits_read (words, length, self->first_shown), self->first_shown,
                              length, SF_FLIP_FULL_NAME);
}

static void
get_column (SfTable *table, gint64 column, SfColumn *out)
{
  MemoTable *self = (MemoTable *) table;
  gsize length = self->problem->position->length;

  if (column == COLUMN_NUMBER) {
    *out =
        (SfColumn){ "#", SF_CELL_INDEX, (guint) strlen (sf_number_grouped (table->n_rows).text) };
  } else if (column == COLUMN_POSITION) {
    /* Each run of a list takes three characters, and at least two cells of the string. */
    gsize width = self->by_runs ? MAX (length, 12) * 3 / 2 + 2 : MAX (length, 2);

    g_strlcpy (out->title, self->by_runs ? _ ("runs") : _ ("position"), sizeof out->title);
    out->kind = SF_CELL_GIVEN;
    out->width = (guint) MIN (width, SF_FLIP_FULL_NAME + 3);
    out->monospace = !self->by_runs;
  } else {
    /* Translators: heads a narrow column of “wins” and “loses”. */
    g_strlcpy (out->title, _ ("mover"), sizeof out->title);
    out->kind = SF_CELL_VALUE;
    out->width = (guint) MAX (g_utf8_strlen (sf_flip_name_outcome (TRUE), -1),
                              g_utf8_strlen (sf_flip_name_outcome (FALSE), -1));
  }
}

static void
get_cell (SfTable *table, gint64 row, gint64 column, SfCell *out)
{
  MemoTable *self = (MemoTable *) table;

  out->key = (SfKey) row;
  if (self->trace) {
    out->step = g_array_index (self->trace->stores, guint32, row);
    out->key = sf_trace_get_event (self->trace, out->step)->key;
  }

  if (column == COLUMN_NUMBER) {
    out->kind = SF_CELL_INDEX;
    out->value = row + 1;
    g_strlcpy (out->text, sf_number_grouped ((guint64) row + 1).text, sizeof out->text);
  } else if (column == COLUMN_POSITION) {
    out->kind = SF_CELL_GIVEN;
    g_strlcpy (out->text, name_state (self, out->key).text, sizeof out->text);
  } else {
    out->kind = SF_CELL_VALUE;
    out->value = sf_flip_get_value (get_wins (self, out->key));
    g_strlcpy (out->text, sf_flip_name_outcome (out->value > 0), sizeof out->text);
  }
}

static gboolean
locate (SfTable *table, SfKey key, gint64 *row, gint64 *column)
{
  MemoTable *self = (MemoTable *) table;
  guint32 step = self->trace ? sf_trace_find_store (self->trace, key) : 0;

  if (self->trace ? step == SF_NO_STEP : key >= (SfKey) table->n_rows)
    return FALSE;
  *row = self->trace ? sf_trace_count (self->trace, step).stores - 1 : (gint64) key;
  *column = COLUMN_OUTCOME;
  return TRUE;
}

/* A won state depends on one lost option, and a lost one on all. Says whether more are wanted. */
static gboolean
add_option (const MemoTable *self, gboolean wins, SfKey option, SfExplanation *out)
{
  if (option == SF_FLIP_NO_STATE || (wins && get_wins (self, option)))
    return TRUE;
  sf_explanation_add_dependency (out, option, wins);
  return !wins && out->n_dependencies < SF_MAX_DEPENDENCIES;
}

/* These three add the options of a state, and give the winning move if they know it. */

static SfMove
add_replayed_options (const MemoTable *self, SfKey key, gboolean wins, SfExplanation *out)
{
  guint32 step = sf_trace_find_store (self->trace, key);
  guint32 call;

  while ((call = sf_flip_find_weighed_call (self->trace, step)) != SF_NO_CALL &&
         add_option (self, wins, sf_flip_get_entry (self->trace, call)->key, out))
    step = sf_trace_get_call (self->trace, call)->enter;
  return get_store (self, key)->move;
}

static SfMove
add_string_options (const MemoTable *self, SfKey key, gboolean wins, SfExplanation *out)
{
  const SfFlipMemo *memo = get_answers (self)->memo;
  g_auto (SfFlipBoard) board = { 0 };
  g_autofree guint64 *words = NULL;
  SfFlipMoveIter iter = { &board };
  SfMove move = { 0 };
  gboolean wanted = TRUE;
  gsize n_words;

  sf_flip_board_init (&board, self->problem, sf_variation_empty ());
  board.words = sf_flip_memo_get_key (memo, (guint32) key, &n_words);
  words = g_memdup2 (board.words, n_words * sizeof *words);

  while (wanted && sf_flip_move_iter_next (&iter, &move)) {
    sf_bits_flip (words, board.length, move);
    wanted = add_option (self, wins, sf_flip_memo_find (memo, words, n_words), out);
    sf_bits_flip (words, board.length, move);
  }
  return move;
}

static guint32
find_runs (const MemoTable *self, SfFlipRunList list)
{
  g_autofree guint64 *key = g_new (guint64, sf_flip_run_list_get_max_key_words (list.count));

  return sf_flip_memo_find (get_answers (self)->memo, key, sf_flip_run_list_encode (list, key));
}

static SfMove
add_run_options (const MemoTable *self, SfKey key, gboolean wins, SfExplanation *out)
{
  const SfFlipAnswers *answers = get_answers (self);
  gsize n_words;
  const guint64 *words = sf_flip_memo_get_key (answers->memo, (guint32) key, &n_words);
  gsize most = n_words * sizeof *words;
  g_autofree SfFlipRun *runs = g_new (SfFlipRun, 2 * most);
  SfFlipRunList list = sf_flip_run_list_decode (words, n_words, runs, most);
  SfFlipCut cut = { 0 };
  gboolean wanted = TRUE;

  while (wanted && sf_flip_run_list_next_cut (list, &answers->values->rules, &cut))
    wanted = add_option (
        self, wins, find_runs (self, sf_flip_run_list_cut (list, cut, answers->sieve, runs + most)),
        out);
  return (SfMove){ 0 };
}

static char *
write_formula (const MemoTable *self, SfKey key, gboolean wins, const SfExplanation *out)
{
  GString *formula = g_string_new (NULL);

  g_string_printf (formula, "wins(%s) = %s", name_state (self, key).text,
                   sf_flip_name_truth (wins));
  for (guint i = 0; i < MIN (out->n_dependencies, OPTIONS_NAMED); i++)
    g_string_append_printf (formula, "\n→ wins(%s) = %s",
                            name_state (self, out->dependencies[i].key).text,
                            sf_flip_name_truth (!wins));
  if (out->n_dependencies > OPTIONS_NAMED)
    g_string_append (formula, ", …");
  return g_string_free (formula, FALSE);
}

static void
explain (SfTable *table, SfKey key, SfExplanation *out)
{
  MemoTable *self = (MemoTable *) table;
  gsize length = self->problem->position->length;
  gboolean wins = get_wins (self, key);
  SfMove move = self->trace     ? add_replayed_options (self, key, wins, out)
                : self->by_runs ? add_run_options (self, key, wins, out)
                                : add_string_options (self, key, wins, out);

  out->formula = write_formula (self, key, wins, out);
  if (out->n_dependencies == 0) {
    out->sentence = g_strdup (wins ? _ ("No move is left, so the player to move wins.")
                                   : _ ("No move is left, so the player to move loses."));
  } else if (!wins) {
    out->sentence = g_strdup (
        _ ("Every move leaves the opponent a won position, so the player to move loses."));
  } else if (move.width == 0) {
    out->sentence = g_strdup_printf (_ ("One flip leaves the runs %s, where the opponent loses."),
                                     name_state (self, out->dependencies[0].key).text);
  } else {
    out->sentence = g_strdup_printf (_ ("Flipping %s leaves the opponent a lost position."),
                                     sf_flip_move_get_name (move, length).text);
    out->start = move.at;
    out->length = move.width;
  }
}

static guint32
find_line (const MemoTable *self, const SfVariation *variation)
{
  const SfPosition *position = self->problem->position;
  g_auto (SfFlipBoard) board = { 0 };
  g_autofree SfFlipRun *runs = NULL;
  SfFlipStretch stretch = { 0 };
  SfFlipRunList list = { 0 };

  if (!self->by_runs) {
    g_autofree guint64 *words = sf_flip_position_copy_words (position, variation);

    return sf_flip_memo_find (get_answers (self)->memo, words,
                              sf_bits_count_words (position->length));
  }

  sf_flip_board_init (&board, self->problem, variation);
  board.index = get_answers (self)->index;
  list.runs = runs = g_new (SfFlipRun, MOST_RUNS);
  while (sf_flip_board_next_run (&board, board.rules.narrowest, &stretch)) {
    if (list.count == MOST_RUNS)
      return SF_FLIP_NO_STATE;
    runs[list.count++] = stretch.run;
  }
  sf_flip_run_list_sort (list);
  return find_runs (self, sf_flip_run_list_sift (list, get_answers (self)->sieve));
}

static SfKey
key_of_variation (SfTable *table, const SfVariation *variation)
{
  MemoTable *self = (MemoTable *) table;
  guint32 state = SF_FLIP_NO_STATE;

  if (variation->length == 0)
    return 0;
  if (self->solution)
    state = find_line (self, variation);
  return state == SF_FLIP_NO_STATE ? SF_NO_KEY : state;
}

static SfKey
key_of_cell (SfTable *table, gsize cell)
{
  return SF_NO_KEY;
}

static void
clear (SfTable *table)
{
  MemoTable *self = (MemoTable *) table;

  g_clear_pointer (&self->solution, sf_solution_unref);
  g_clear_pointer (&self->trace, sf_trace_unref);
}

static const SfTableClass table_class = {
  get_column, get_cell, locate, explain, key_of_variation, key_of_cell, clear,
};

static MemoTable *
new_table (const SfProblem *problem, const SfSolver *solver, guint64 n_rows)
{
  MemoTable *self = sf_table_new (&table_class, sizeof (MemoTable));
  SfFlipRules rules = sf_flip_rules_unpack (problem->rules);

  self->problem = problem;
  self->by_runs = solver == &sf_flip_runs_solver;
  self->parent.n_rows = (gint64) n_rows;
  self->parent.n_columns = N_COLUMNS;
  self->parent.caption = g_strdup (_ ("whether the player to move wins"));
  if (self->by_runs)
    self->parent.note =
        g_strdup (sf_flip_sieve_reduces (&rules, problem->position->length)
                      ? _ ("Runs are left out if they cannot change who wins, alone or as a pair.")
                      : _ ("Runs that are too short for a move are left out."));
  return self;
}

SfTable *
sf_flip_memo_table_new (SfSolution *solution)
{
  MemoTable *self = new_table (&solution->problem, solution->solver, solution->states);
  const SfPosition *position = solution->problem.position;

  self->solution = sf_solution_ref (solution);
  if (position->length > SF_FLIP_FULL_NAME)
    self->first_shown =
        sf_bits_find (sf_flip_get_words (position), 0, position->length - SF_FLIP_FULL_NAME, TRUE);
  return &self->parent;
}

SfTable *
sf_flip_memo_table_new_for_replay (SfTrace *trace)
{
  MemoTable *self = new_table (&trace->problem, trace->solver, trace->stores->len);

  self->trace = sf_trace_ref (trace);
  self->parent.grows = TRUE;
  return &self->parent;
}
