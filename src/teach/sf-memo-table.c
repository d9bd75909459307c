#include "teach/sf-memo-table.h"

#include "base/sf-number.h"
#include "engine/sf-play.h"

#include <glib/gi18n.h>

/* A formula names this many of the states one move away. */
#define OPTIONS_NAMED 3

enum {
  COLUMN_NUMBER,
  COLUMN_STATE,
  COLUMN_VALUE,
  N_COLUMNS,
};

/* A key is the number of an entry. A solution lists its entries in that order, from the starting
 * position on, and a replay in the order in which they are stored. */
typedef struct {
  SfTable parent;
  const SfProblem *problem;
  const SfSolver *solver;
  SfColumn state_column;
  SfSolution *solution; /* one or the other */
  SfTrace *trace;
} MemoTable;

SfPhrase
sf_trace_name_state (const SfTrace *trace, guint32 call, gsize width)
{
  const SfEvent *entry = sf_trace_get_entry (trace, call);

  return trace->solver->encoding->name_sketch (&trace->problem, (const guint64 *) entry->extra,
                                               entry->move, width);
}

const char *
sf_name_truth (gint64 value)
{
  /* Translators: as in the pseudocode. */
  return value > 0 ? _ ("true") : _ ("false");
}

static SfPhrase
name_value (gint64 value)
{
  return sf_scoring_win_or_lose.label_value (value);
}

static const SfEvent *
get_store (const MemoTable *self, SfKey key)
{
  return sf_trace_get_event (self->trace, sf_trace_find_store (self->trace, key));
}

static gint64
get_value (const MemoTable *self, SfKey key)
{
  return self->trace ? get_store (self, key)->value : sf_memo_get (self->solution->store, key);
}

static SfPhrase
name_entry (const MemoTable *self, SfKey key)
{
  const guint64 *words;
  gsize n_words;

  if (self->trace)
    return sf_trace_name_state (self->trace, get_store (self, key)->call, SF_FULL_NAME);
  words = sf_memo_get_key (self->solution->store, (guint32) key, &n_words);
  return self->solver->encoding->name (self->problem, words, n_words);
}

static void
get_column (SfTable *table, gint64 column, SfColumn *out)
{
  if (column == COLUMN_NUMBER) {
    *out =
        (SfColumn){ "#", SF_CELL_INDEX, (guint) strlen (sf_number_grouped (table->n_rows).text) };
    out->meaning = _ ("The order in which the solver stored its results.");
  } else if (column == COLUMN_STATE) {
    *out = ((MemoTable *) table)->state_column;
  } else {
    /* Translators: heads a narrow column of “wins” and “loses”. */
    g_strlcpy (out->title, _ ("mover"), sizeof out->title);
    out->kind = SF_CELL_VALUE;
    out->width = (guint) MAX (g_utf8_strlen (name_value (1).text, -1),
                              g_utf8_strlen (name_value (-1).text, -1));
    out->meaning = _ ("Whether the player to move wins or loses, if both play perfectly.");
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

  if (column == COLUMN_NUMBER)
    sf_cell_set (out, SF_CELL_INDEX, row + 1, sf_number_grouped ((guint64) row + 1).text);
  else if (column == COLUMN_STATE)
    sf_cell_set (out, SF_CELL_GIVEN, 0, name_entry (self, out->key).text);
  else
    sf_cell_set (out, SF_CELL_VALUE, get_value (self, out->key),
                 name_value (get_value (self, out->key)).text);
}

static gboolean
locate (SfTable *table, SfKey key, gint64 *row, gint64 *column)
{
  MemoTable *self = (MemoTable *) table;
  guint32 step = self->trace ? sf_trace_find_store (self->trace, key) : 0;

  if (self->trace ? step == SF_NO_STEP : key >= (SfKey) table->n_rows)
    return FALSE;
  *row = self->trace ? sf_trace_count (self->trace, step).stores - 1 : (gint64) key;
  *column = COLUMN_VALUE;
  return TRUE;
}

static SfKey
find_state (const MemoTable *self, SfState *state)
{
  gsize n_words;
  const guint64 *words = state->logic->encode (state, &n_words);
  guint32 entry = sf_memo_find (self->solution->store, words, n_words);

  return entry == SF_NO_ENTRY ? SF_NO_KEY : entry;
}

/* A won state depends on one lost option, and a lost one on all. Says whether more are wanted. */
static gboolean
add_option (const MemoTable *self, gboolean wins, SfKey option, SfExplanation *out)
{
  if (option == SF_NO_KEY || (wins && get_value (self, option) > 0))
    return TRUE;
  sf_explanation_add_dependency (out, option, wins);
  return !wins && out->n_dependencies < SF_MAX_DEPENDENCIES;
}

/* These two add the options of a state, and give the winning move if they know it. */
static SfMove
add_replayed_options (const MemoTable *self, SfKey key, gboolean wins, SfExplanation *out)
{
  guint32 step = sf_trace_find_store (self->trace, key);
  guint32 call;

  while ((call = sf_trace_find_tried_call (self->trace, step)) != SF_NO_CALL &&
         add_option (self, wins, sf_trace_get_entry (self->trace, call)->key, out))
    step = sf_trace_get_call (self->trace, call)->enter;
  return get_store (self, key)->move;
}

static SfMove
add_stored_options (const MemoTable *self, SfKey key, gboolean wins, SfExplanation *out)
{
  gsize n_words;
  const guint64 *words = sf_memo_get_key (self->solution->store, (guint32) key, &n_words);
  g_autoptr (SfState) state = self->solver->encoding->decode (self->solution, words, n_words);
  SfMoveIter iter = { 0 };

  for (gboolean wanted = state != NULL; wanted && sf_state_next_move (state, &iter);) {
    sf_state_apply (state, iter.move);
    wanted = add_option (self, wins, find_state (self, state), out);
    sf_state_undo (state, iter.move);
  }
  return iter.move;
}

static char *
write_formula (const MemoTable *self, SfKey key, const SfExplanation *out)
{
  GString *formula = g_string_new (NULL);
  gint64 value = get_value (self, key);

  g_string_printf (formula, "wins(%s) = %s", name_entry (self, key).text, sf_name_truth (value));
  for (guint i = 0; i < MIN (out->n_dependencies, OPTIONS_NAMED); i++)
    g_string_append_printf (formula, "\n→ wins(%s) = %s",
                            name_entry (self, out->dependencies[i].key).text,
                            sf_name_truth (-value));
  if (out->n_dependencies > OPTIONS_NAMED)
    g_string_append (formula, ", …");
  return g_string_free (formula, FALSE);
}

static void
explain (SfTable *table, SfKey key, SfExplanation *out)
{
  MemoTable *self = (MemoTable *) table;
  gboolean wins = get_value (self, key) > 0;
  SfMove move = (self->trace ? add_replayed_options : add_stored_options) (self, key, wins, out);

  out->formula = write_formula (self, key, out);
  if (out->n_dependencies == 0) {
    out->sentence = g_strdup (wins ? _ ("No move is left, so the player to move wins.")
                                   : _ ("No move is left, so the player to move loses."));
  } else if (!wins) {
    out->sentence = g_strdup (
        _ ("Every move leaves the opponent a won position, so the player to move loses."));
  } else if (self->solver->encoding->sorts) {
    out->sentence = SF_SAY (self->problem, SF_SAY_LEAVES_HEAPS,
                            .name = name_entry (self, out->dependencies[0].key).text);
  } else {
    out->sentence = SF_SAY (self->problem, SF_SAY_LEAVES_LOST, .move = move);
    out->span = self->problem->rules->game->logic->get_span (move);
  }
}

static SfKey
key_of_variation (SfTable *table, const SfVariation *variation)
{
  MemoTable *self = (MemoTable *) table;
  const SfEncoding *encoding = self->solver->encoding;
  g_autoptr (SfState) state = NULL;

  if (variation->length == 0)
    return 0;
  if (self->solution)
    state = encoding->follow ? encoding->follow (self->solution, variation)
                             : sf_state_new (self->problem, variation);
  return state ? find_state (self, state) : SF_NO_KEY;
}

static void
clear (SfTable *table)
{
  MemoTable *self = (MemoTable *) table;

  g_clear_pointer (&self->solution, sf_solution_unref);
  g_clear_pointer (&self->trace, sf_trace_unref);
}

SfTable *
sf_memo_table_new (SfSolution *solution, SfTrace *trace, SfTableStyle style)
{
  static const SfTableClass klass = {
    get_column, get_cell, locate, explain, key_of_variation, NULL, clear,
  };
  MemoTable *self = sf_table_new (&klass, sizeof (MemoTable));
  SfTable *table = &self->parent;

  if (trace) {
    self->trace = sf_trace_ref (trace);
    table->grows = TRUE;
  } else {
    g_autoptr (SfBudget) budget = sf_budget_new (NULL);

    /* Without the memory for an index, states have no options to show. */
    sf_memo_index (solution->store, budget, NULL);
    self->solution = sf_solution_ref (solution);
  }
  self->problem = trace ? &trace->problem : &solution->problem;
  self->solver = trace ? trace->solver : solution->solver;
  table->n_rows = trace ? trace->stores->len : (gint64) solution->states;
  table->n_columns = N_COLUMNS;
  table->caption = g_strdup (_ ("The memo: how the mover fares in each position"));

  self->solver->encoding->describe_column (self->problem, &self->state_column, &table->note);
  self->state_column.kind = SF_CELL_GIVEN;
  self->state_column.width = MIN (self->state_column.width, SF_FULL_NAME + 3);
  return table;
}
