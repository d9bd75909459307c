/* Holds all that the solvers count and say to a record.
 *
 * Each line of transcripts.tsv has the digest of a transcript, a game, its rules and a position.
 * With --print the program writes the transcripts, to compare those of two commits, and with
 * --update the record anew, for when the words are meant to change. */

#include "base/sf-number.h"
#include "engine/sf-opponent.h"
#include "engine/sf-tree.h"
#include "sampling.h"
#include "teach/sf-listing.h"
#include "teach/sf-question.h"

#include <stdio.h>

#define DIGEST_LENGTH 16
#define MAX_CALLS 20000
/* Of a long replay, table or board, this many items from its start and its end. */
#define HEAD 120
#define TAIL 20

static GString *transcript;

#define SAY(...) g_string_append_printf (transcript, __VA_ARGS__)
#define NUMBER(value) sf_number ((gint64) (value)).text
#define FOR_SOME(i, count)                                                                         \
  for (gint64 i = 0; (i) < (gint64) (count);                                                       \
       (i) = (i) + 1 == HEAD ? MAX (HEAD, (gint64) (count) -TAIL) : (i) + 1)

static void
say_and_free (char *text)
{
  SAY (" “%s”", text ? text : "");
  g_free (text);
}

static void
say_moves (const SfMove *moves, guint n_moves)
{
  g_autoptr (SfVariation) variation = sf_variation_new (moves, n_moves);

  say_and_free (sf_variation_to_string (variation));
}

static void
say_list (GArray *moves)
{
  if (moves) {
    say_moves ((SfMove *) moves->data, moves->len);
    g_array_unref (moves);
  }
}

static void
say_key (SfTable *table, SfKey key)
{
  gint64 row;
  gint64 column;

  if (table && sf_table_locate (table, key, &row, &column))
    SAY (" (%s, %s)", NUMBER (row), NUMBER (column));
  else
    SAY (" (none)");
}

static void
say_explanation (SfTable *table, SfKey key)
{
  g_auto (SfExplanation) explanation = sf_table_explain (table, key);

  say_and_free (g_steal_pointer (&explanation.formula));
  say_and_free (g_steal_pointer (&explanation.sentence));
  SAY (" on %s+%s", NUMBER (explanation.span.start), NUMBER (explanation.span.length));
  for (guint i = 0; i < explanation.n_dependencies; i++) {
    say_key (table, explanation.dependencies[i].key);
    SAY (explanation.dependencies[i].decisive ? "!" : ".");
  }
}

static void
say_table (SfTable *table, const SfProblem *problem)
{
  g_autoptr (GArray) moves = sf_problem_list_moves (problem, sf_variation_empty (), 0, 5);

  if (!table)
    return;
  SAY ("\ntable %s×%s %d%d%d%d %s “%s” “%s”", NUMBER (table->n_rows), NUMBER (table->n_columns),
       table->grid, table->grows, table->has_styles, table->style, NUMBER (table->max_value),
       table->caption, table->note ? table->note : "");
  for (gint64 column = 0; column < MIN (table->n_columns, 12); column++) {
    SfColumn head = sf_table_get_column (table, column);

    SAY ("\ncolumn “%s” %d %u %d", head.title, head.kind, head.width, head.monospace);
    FOR_SOME (row, table->n_rows)
    {
      SfCell cell = sf_table_get_cell (table, row, column);

      SAY ("\n “%s” %d%d%d%d %s %u", cell.text, cell.kind, cell.best, cell.exception, cell.unknown,
           NUMBER (cell.value), cell.step);
      say_key (table, cell.key);
      if (cell.kind == SF_CELL_VALUE)
        say_explanation (table, cell.key);
    }
  }
  SAY ("\nkeys");
  say_key (table, sf_table_find_variation (table, sf_variation_empty ()));
  for (guint i = 0; i < moves->len; i++) {
    g_autoptr (SfVariation) after = sf_variation_new (&g_array_index (moves, SfMove, i), 1);

    say_key (table, sf_table_find_variation (table, after));
  }
  FOR_SOME (cell, problem->position->length)
  say_key (table, sf_table_find_cell (table, (gsize) cell));
}

static void
say_step (const SfTrace *trace, SfTable *table, const SfListing *listing, guint32 step)
{
  const SfEvent *event = sf_trace_get_event (trace, step);
  g_auto (SfNarration) narration = sf_trace_narrate (trace, step);
  g_autoptr (GArray) questions = sf_trace_ask (trace, step);
  SfCounts counts = sf_trace_count (trace, step);

  SAY ("\nstep %u, line %d: “%s” “%s” on %s+%s; %u %u %u %u %u;", step,
       sf_listing_find (listing, event->site), narration.headline, narration.sentence,
       NUMBER (narration.span.start), NUMBER (narration.span.length), counts.calls, counts.repeats,
       counts.stores, counts.hits, counts.cuts);
  say_moves (&narration.move, 1);
  if (narration.variation)
    say_moves (narration.variation->moves, narration.variation->length);
  say_key (table, narration.subject);
  for (guint i = 0; i < narration.n_read; i++)
    say_key (table, narration.read[i]);

  say_and_free (sf_trace_list_variables (trace, event->call, step));
  if (event->call != SF_NO_CALL) {
    const SfCall *call = sf_trace_get_call (trace, event->call);
    SfCallLabel label = sf_trace_label_call (trace, event->call);

    SAY (" “%s” “%s” “%s” “%s”", label.name, label.result, label.detail, label.move);
    if (call->parent != SF_NO_CALL)
      say_and_free (sf_trace_list_variables (trace, call->parent, call->enter));
  }

  for (guint i = 0; i < questions->len; i++) {
    const SfQuestion *question = &g_array_index (questions, SfQuestion, i);

    SAY ("\n “%s” %s “%s” %u", question->prompt, NUMBER (question->answer), question->worked,
         question->step);
    say_and_free (question->choices ? g_strjoinv ("|", question->choices) : NULL);
  }
}

static void
say_replay (const SfProblem *problem, const SfSolver *solver)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (SfTrace) trace = sf_trace_new (problem, solver, MAX_CALLS);
  g_autoptr (SfListing) listing = sf_solver_new_listing (solver, problem->rules);
  g_autoptr (SfSolution) solution = NULL;
  g_autoptr (SfTable) table = NULL;

  budget->max_calls = MAX_CALLS;
  solution = sf_solver_run (solver, problem, budget, trace, NULL);
  SAY ("\nreplay of %u steps, %d", trace->events->len, trace->complete);
  for (guint i = 0; i < listing->lines->len; i++)
    SAY ("\n%s", sf_listing_get_line (listing, i));
  if (trace->events->len == 0)
    return;
  table = sf_trace_new_table (trace);
  FOR_SOME (step, trace->events->len)
  say_step (trace, table, listing, (guint32) step);
  say_table (table, problem);
}

static void
say_solver (const SfProblem *problem, const SfSolver *solver)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (SfSolution) solution = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (SfTable) table = NULL;
  double log10_calls;

  SAY ("\n\nsolver %s “%s” “%s”", solver->id, solver->name, solver->summary);
  if (solver->predict_calls && problem->position->length <= 30 &&
      solver->predict_calls (problem, budget, &log10_calls))
    SAY (" predicts %.6f", log10_calls);
  budget->max_calls = budget->calls + MAX_CALLS;
  solution = sf_solver_run (solver, problem, budget, NULL, &error);
  if (solution) {
    SAY ("\nvalue %s, %s to %s, grundy %s, %s calls, %s states", NUMBER (solution->value),
         NUMBER (solution->scores[0]), NUMBER (solution->scores[1]), NUMBER (solution->grundy),
         NUMBER (solution->calls), NUMBER (solution->states));
    say_moves (solution->best_moves, solution->n_best_moves);
    say_and_free (sf_solution_summarize (solution));
    table = sf_solution_new_table (solution, SF_TABLE_PLAIN);
    say_table (table, problem);
  } else {
    SAY ("\n%s", error->message);
  }
  if (sf_solver_supports (solver, problem->rules, NULL))
    say_replay (problem, solver);
}

static void
say_tree (SfSolution *solution, SfTreeOptions options, SfBudget *budget)
{
  g_autoptr (SfTree) tree = sf_tree_new (solution, &options, budget, NULL);

  SAY ("\ntree");
  say_and_free (sf_tree_describe (tree));
  for (guint32 i = 0; i < tree->nodes->len; i++) {
    const SfTreeNode *node = sf_tree_get_node (tree, i);

    SAY ("\n “%s” “%s” %s %u %d %d %s moves", node->label, node->status.thumbnail.caption,
         NUMBER (node->outcome), (guint) node->level, node->page, node->on_main_line,
         NUMBER (node->status.n_moves));
    say_and_free (sf_tree_explain_node (tree, i));
  }
  for (guint i = 0; i < tree->edges->len; i++) {
    const SfTreeEdge *edge = &g_array_index (tree->edges, SfTreeEdge, i);

    SAY ("\n %u→%u “%s” %d%d", edge->from, edge->to, edge->label, edge->best, edge->on_main_line);
  }
}

static void
say_board (SfSolution *solution, const SfVariation *variation, SfBudget *budget)
{
  gsize length = solution->problem.position->length;
  gsize first = length - MIN (length, TAIL);
  g_autoptr (GArray) marks = g_array_new (FALSE, TRUE, sizeof (SfMark));
  g_autoptr (GArray) moves = sf_problem_list_moves (&solution->problem, variation, 0, TAIL);
  g_autoptr (GArray) hints = sf_solution_list_hints (solution, variation, moves, budget, NULL);

  sf_solution_mark_board (solution, variation, first, length - first, marks);
  for (guint i = 0; i < marks->len; i++) {
    const SfMark *mark = &g_array_index (marks, SfMark, i);

    SAY ("\n mark %s+%s %d %s “%s”", NUMBER (mark->span.start), NUMBER (mark->span.length),
         mark->player, NUMBER (mark->turn), mark->label);
  }
  for (guint i = 0; i < hints->len; i++) {
    const SfHint *hint = &g_array_index (hints, SfHint, i);

    SAY ("\n hint %s %d", NUMBER (hint->value), hint->best);
    say_and_free (sf_problem_name_move (&solution->problem, variation, hint->move, SF_WORDS_FULL));
  }
}

/* The perfect computer against the weak one, for a few moves. */
static void
say_match (SfSolution *solution, SfBudget *budget)
{
  const SfProblem *problem = &solution->problem;
  g_autoptr (SfVariation) variation = sf_variation_new (NULL, 0);

  while (variation->length < 6 && sf_problem_get_status (problem, variation).n_moves > 0) {
    g_autoptr (SfVariation) before = g_steal_pointer (&variation);
    SfMove move = sf_choose_weak_move (problem, before, 123456789 + before->length);

    if (before->length % 2 == 0)
      g_assert_true (sf_choose_perfect_move (solution, before, budget, &move, NULL));
    SAY ("\nplay");
    say_moves (&move, 1);
    say_list (sf_solution_list_best_moves (solution, before, 1, 4, budget, NULL));
    say_board (solution, before, budget);
    variation = sf_variation_extend (before, move);
  }
}

static void
say_views (const SfProblem *problem)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (SfSolution) solution = solve_for_views (problem);

  SAY ("\n\nviews");
  for (SfTableStyle style = SF_TABLE_FOLDED; style <= SF_TABLE_PLOT; style++) {
    g_autoptr (SfTable) table = sf_solution_new_table (solution, style);

    if (table->has_styles)
      say_table (table, problem);
  }
  say_tree (solution, (SfTreeOptions){ 0 }, budget);
  say_tree (solution, (SfTreeOptions){ .merge = TRUE }, budget);
  say_tree (solution, (SfTreeOptions){ .best_only = TRUE }, budget);
  say_match (solution, budget);
}

enum {
  FIELD_DIGEST,
  FIELD_GAME,
  FIELD_RULES,
  FIELD_POSITION
};

static SfProblem
read_problem (char **fields)
{
  SfProblem problem =
      parse_problem (sf_games_find (fields[FIELD_GAME], NULL), fields[FIELD_POSITION]);
  g_auto (GStrv) rules = g_strsplit_set (fields[FIELD_RULES], " =", -1);

  for (char **rule = rules; *rule; rule += 2)
    change_rule (&problem, rule[0], rule[1]);
  return problem;
}

/* Leaves the transcript in `transcript`. */
static char *
transcribe (char **fields)
{
  g_auto (SfProblem) problem = read_problem (fields);
  char *digest;

  g_string_printf (transcript, "%s %s %s", fields[FIELD_GAME], fields[FIELD_RULES],
                   fields[FIELD_POSITION]);
  say_and_free (sf_rules_describe (problem.rules, SF_WORDS_BRIEF));
  say_and_free (sf_rules_describe (problem.rules, SF_WORDS_FULL));
  for (const SfSolver *const *solver = problem.rules->game->solvers; *solver; solver++)
    say_solver (&problem, *solver);
  say_views (&problem);

  digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, transcript->str, -1);
  digest[DIGEST_LENGTH] = '\0';
  return digest;
}

static GPtrArray *
load_record (void)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (RECORD_PATH, &text, NULL, NULL));
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  for (char **line = lines; *line; line++)
    g_ptr_array_add (rows, g_strsplit (*line, "\t", -1));
  return rows;
}

static void
test_words_are_as_recorded (gconstpointer record)
{
  for (guint i = 0; i < ((const GPtrArray *) record)->len; i++) {
    char **fields = g_ptr_array_index ((const GPtrArray *) record, i);
    g_autofree char *digest = transcribe (fields);

    if (!g_str_equal (digest, fields[FIELD_DIGEST]))
      g_test_fail_printf ("line %u has another transcript: %s %s %s", i + 1, fields[FIELD_GAME],
                          fields[FIELD_RULES], fields[FIELD_POSITION]);
  }
}

static void
test_every_preset_is_recorded (gconstpointer record)
{
  g_autoptr (GHashTable) recorded = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < ((const GPtrArray *) record)->len; i++) {
    g_auto (SfProblem) problem = read_problem (g_ptr_array_index ((const GPtrArray *) record, i));

    g_hash_table_add (recorded, (gpointer) sf_rules_find_preset (problem.rules));
  }
  for (const SfGame *const *game = sf_games; *game; game++) {
    for (const SfPreset *preset = (*game)->presets; preset->name; preset++)
      g_assert_true (g_hash_table_contains (recorded, preset));
  }
}

static void
write_record (GPtrArray *record, gboolean in_full)
{
  for (guint i = 0; i < record->len; i++) {
    char **fields = g_ptr_array_index (record, i);
    g_autofree char *digest = transcribe (fields);

    if (in_full)
      printf ("%s\n\n", transcript->str);
    else
      printf ("%s\t%s\t%s\t%s\n", digest, fields[FIELD_GAME], fields[FIELD_RULES],
              fields[FIELD_POSITION]);
  }
}

int
main (int argc, char **argv)
{
  gboolean prints = argc == 2 && g_str_equal (argv[1], "--print");
  gboolean updates = argc == 2 && g_str_equal (argv[1], "--update");
  g_autoptr (GPtrArray) record = load_record ();
  g_autoptr (GString) text = transcript = g_string_new (NULL);

  if (prints || updates) {
    write_record (record, prints);
    return 0;
  }
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/transcripts/as-recorded", record, test_words_are_as_recorded);
  g_test_add_data_func ("/transcripts/every-preset", record, test_every_preset_is_recorded);
  return g_test_run ();
}
