#include "base/sf-error.h"
#include "base/sf-number.h"
#include "cli/sf-invocation.h"
#include "game/sf-read.h"
#include "input/sf-cases.h"
#include "input/sf-chunks.h"
#include "input/sf-decode.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <stdio.h>
#include <unistd.h>

#define PROGRESS_INTERVAL (300 * G_TIME_SPAN_MILLISECOND)
#define ERASE_LINE "\r\033[K"

static const SfFlag solve_flags[] = {
  { "--json", NULL, N_ ("Print one JSON object on one line") },
  { "--each-line", NULL, N_ ("Solve every line as a position of its own") },
  { "--cases", NULL, N_ ("Solve every case of a judge’s file") },
  { NULL },
};

typedef struct {
  SfBudget *budget;
  GAsyncQueue *stop; /* anything in it ends the thread */
} Progress;

static char *
describe_progress (SfBudget *budget)
{
  double fraction = sf_budget_get_fraction (budget);
  guint64 calls = sf_budget_get_calls (budget);

  if (fraction >= 0)
    return g_strdup_printf (_ ("Solving… %d%%"), (int) (100 * fraction));
  if (calls > 0)
    return g_strdup_printf (ngettext ("Solving… %s call", "Solving… %s calls", calls),
                            sf_number_grouped (calls).text);
  return g_strdup (_ ("Solving…"));
}

static gpointer
show_progress (gpointer data)
{
  Progress *self = data;
  gboolean shown = FALSE;

  while (!g_async_queue_timeout_pop (self->stop, PROGRESS_INTERVAL)) {
    g_autofree char *text = describe_progress (self->budget);
    g_autofree char *encoded = sf_console_encode (text);

    fprintf (stderr, ERASE_LINE "%s", encoded);
    shown = TRUE;
  }
  if (shown)
    fputs (ERASE_LINE, stderr);
  return NULL;
}

/* On a terminal, a line of standard error shows meanwhile how far the solver has come. */
static SfSolution *
solve (const SfInvocation *invocation, SfPosition *position, GError **error)
{
  g_autoptr (SfBudget) budget = sf_invocation_new_budget (invocation);
  g_autoptr (GAsyncQueue) stop = g_async_queue_new ();
  Progress progress = { budget, stop };
  GThread *thread = NULL;
  SfSolution *solution;

  if (isatty (STDERR_FILENO) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0)
    thread = g_thread_new ("progress", show_progress, &progress);
  solution = sf_solver_run (invocation->solver, &(SfProblem){ position, invocation->rules }, budget,
                            NULL, error);
  g_async_queue_push (stop, &progress);
  if (thread)
    g_thread_join (thread);
  return solution;
}

/* For programs, so never translated. */
static const char *
name_winner (const SfSolution *solution)
{
  SfPlayer winner = sf_solution_get_winner (solution);

  if (winner == SF_PLAYER_NONE)
    return "Tie";
  return winner == SF_PLAYER_ONE ? "Player1" : "Player2";
}

/* A table of Grundy values is about runs, and holds no answer for any position. */
static gboolean
has_states (const SfSolution *solution)
{
  return solution->solver->flags & SF_SOLVER_STORES && solution->grundy < 0;
}

static void
print_object (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *line = json_to_string (node, FALSE);

  sf_console_print_data (line);
}

static JsonArray *
list_best_moves (const SfSolution *solution)
{
  const SfGame *game = solution->problem.position->game;
  JsonArray *moves = json_array_new ();

  for (guint i = 0; i < solution->n_best_moves; i++) {
    g_autoptr (GVariant) move = g_variant_ref_sink (
        game->notation->export_move (&solution->problem, solution->best_moves[i]));

    json_array_add_element (moves, json_gvariant_serialize (move));
  }
  return moves;
}

/* Takes a floating a{sv}. */
static void
add_members (JsonObject *object, GVariant *floating)
{
  g_autoptr (GVariant) members = g_variant_ref_sink (floating);
  GVariantIter iter;
  const char *name;
  GVariant *value;

  g_variant_iter_init (&iter, members);
  while (g_variant_iter_loop (&iter, "{&sv}", &name, &value))
    json_object_set_member (object, name, json_gvariant_serialize (value));
}

static void
print_json (const SfSolution *solution)
{
  const SfPosition *position = solution->problem.position;
  const SfScoring *scoring = position->game->scoring;
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "game", position->game->id);
  json_object_set_int_member (object, "length", (gint64) position->length);
  json_object_set_string_member (object, "solver", solution->solver->id);
  json_object_set_string_member (object, "winner", name_winner (solution));
  if (scoring->export_scores)
    add_members (object, scoring->export_scores (solution->value, solution->scores));
  if (solution->grundy >= 0)
    json_object_set_int_member (object, "grundy", solution->grundy);
  json_object_set_array_member (object, "best_moves", list_best_moves (solution));
  if (solution->solver->flags & SF_SOLVER_CALLS)
    json_object_set_int_member (object, "calls", (gint64) solution->calls);
  if (has_states (solution))
    json_object_set_int_member (object, "states", (gint64) solution->states);
  print_object (object);
}

static void
print_report (const SfSolution *solution)
{
  const SfGame *game = solution->problem.position->game;
  g_autofree char *verdict = sf_outcome_describe (game, solution->value);
  g_autofree char *summary = sf_solution_summarize (solution);

  sf_console_print ("%s\n%s\n%s\n", name_winner (solution), verdict, summary);
  if (game->scoring->describe_scores) {
    g_autofree char *scores = game->scoring->describe_scores (solution->scores);

    sf_console_print ("%s\n", scores);
  }
  if (solution->solver->flags & SF_SOLVER_CALLS)
    sf_console_print (_ ("Calls: %s\n"), sf_number_grouped (solution->calls).text);
  if (has_states (solution))
    sf_console_print (_ ("States: %s\n"), sf_number_grouped (solution->states).text);
}

static void
solve_one (const SfInvocation *invocation, gboolean json, GError **error)
{
  g_autoptr (SfPosition) position = sf_invocation_read_position (invocation, error);
  g_autoptr (SfSolution) solution = position ? solve (invocation, position, error) : NULL;

  if (solution)
    (json ? print_json : print_report) (solution);
}

/* One of many positions in the input. */
typedef struct {
  SfExtent text;
  SfReadOptions options;
  gsize line;
  gsize case_number; /* from 1; 0 for a position that is a line */
} Part;

/* On standard output it stands in place of the part's result. */
static void
print_about (const Part *part, const char *message, gboolean is_result)
{
  g_autofree char *text = NULL;

  if (part->case_number > 0)
    /* Translators: the second %s is a note or an error about that case of a judge’s file. */
    text =
        g_strdup_printf (_ ("Case %s. %s"), sf_number ((gint64) part->case_number).text, message);
  else
    /* Translators: the second %s is a note or an error about that line of the input. */
    text = g_strdup_printf (_ ("Line %s. %s"), sf_number ((gint64) part->line).text, message);
  if (is_result)
    sf_console_print ("%s\n", text);
  else
    sf_console_remark ("%s", text);
}

static void
solve_part (SfInvocation *invocation, const Part *part, gboolean json)
{
  g_auto (SfReadReport) report = { NULL };
  g_autoptr (GError) error = NULL;
  g_autoptr (SfSolution) solution = NULL;
  g_autoptr (SfPosition) position =
      sf_read_text (invocation->game, part->text.start, part->text.end - part->text.start,
                    &part->options, &report, NULL, &error);

  if (report.note)
    print_about (part, report.note, FALSE);
  if (position)
    solution = solve (invocation, position, &error);

  if (solution && json) {
    print_json (solution);
  } else if (solution) {
    sf_console_print_data (name_winner (solution));
  } else if (json) {
    g_autoptr (JsonObject) object = json_object_new ();

    json_object_set_string_member (object, "error", error->message);
    json_object_set_int_member (object, "line", (gint64) part->line);
    print_object (object);
  } else {
    print_about (part, error->message, TRUE);
  }
  if (error && invocation->status != SF_EXIT_FAILURE)
    invocation->status = sf_exit_status_for (error);
}

static void
point_to_cases (const SfInvocation *invocation, GBytes *text)
{
  g_autoptr (GArray) cases = NULL;

  if (invocation->game->reader->kind != SF_READ_NUMBERS ||
      invocation->read_options.count_line != SF_COUNT_LINE_GUESS)
    return;
  cases = sf_cases_split_text (text, NULL, NULL);
  if (cases &&
      (cases->len > 1 || (cases->len == 1 && g_array_index (cases, SfCase, 0).count_stands_alone)))
    sf_console_remark (_ (
        "This looks like a judge’s file, whose counts were solved too. --cases reads such a file."));
}

static void
solve_each_line (SfInvocation *invocation, GBytes *bytes, gboolean json)
{
  gsize length = g_bytes_get_size (bytes);
  const char *start = length > 0 ? g_bytes_get_data (bytes, NULL) : "";
  SfText text = { start, start + length };
  SfCursor cursor = sf_cursor_at (&text, start);

  for (gsize line = 1; cursor.c && !sf_console_is_broken (); line++) {
    start = cursor.at;
    sf_cursor_skip (&cursor, " \t");
    if (!sf_cursor_at_line_end (&cursor)) {
      sf_cursor_skip_to (&cursor, "\n");
      solve_part (invocation, &(Part){ { start, cursor.at }, invocation->read_options, line },
                  json);
    }
    sf_cursor_advance (&cursor);
  }
  point_to_cases (invocation, bytes);
}

static void
solve_cases (SfInvocation *invocation, GBytes *text, gboolean json, GError **error)
{
  g_autoptr (GArray) cases = sf_cases_split_text (text, NULL, error);

  for (guint i = 0; cases && i < cases->len && !sf_console_is_broken (); i++) {
    const SfCase *found = &g_array_index (cases, SfCase, i);

    solve_part (invocation, &(Part){ found->text, sf_case_get_options (found), found->line, i + 1 },
                json);
  }
}

static void
solve_many (SfInvocation *invocation, gboolean cases, gboolean json, GError **error)
{
  g_autoptr (GInputStream) stream = sf_invocation_open_input (invocation, error);
  g_autoptr (GBytes) bytes = stream ? sf_read_bytes (stream, NULL, error) : NULL;
  g_autoptr (GBytes) text = bytes ? sf_decode_text (bytes, SF_DECODE_LENIENT, NULL, error) : NULL;

  if (text && cases)
    solve_cases (invocation, text, json, error);
  else if (text)
    solve_each_line (invocation, text, json);
}

static void
run (SfInvocation *invocation, GError **error)
{
  const SfReadOptions *options = &invocation->read_options;
  gboolean json = sf_flags_has (invocation->flags, "--json");
  gboolean each_line = sf_flags_has (invocation->flags, "--each-line");
  gboolean cases = sf_flags_has (invocation->flags, "--cases");

  if (!sf_invocation_choose_game (invocation, error))
    return;
  if (cases && invocation->game->reader->kind != SF_READ_NUMBERS)
    sf_refuse (error, SF_ERROR_USAGE, _ ("Only positions made of numbers come in cases."));
  else if (cases && (each_line || options->column || options->count_line == SF_COUNT_LINE_KEEP))
    sf_refuse (error, SF_ERROR_USAGE,
               _ ("--cases does not go with --each-line, --column or --no-count-line."));
  else if (cases || each_line)
    solve_many (invocation, cases, json, error);
  else
    solve_one (invocation, json, error);
}

const SfCommand sf_solve_command = {
  .name = "solve",
  .parameters = N_ ("GAME [POSITION… | --file FILE] [OPTION…]"),
  .summary = N_ ("Print who wins a position, and how"),
  .flags = solve_flags,
  .takes_position = TRUE,
  .run = run,
};
