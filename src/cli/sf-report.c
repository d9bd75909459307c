#include "cli/sf-report.h"

#include "base/sf-number.h"
#include "cli/sf-console.h"

#include <glib/gi18n.h>

const char *
sf_report_name_winner (const SfSolution *solution)
{
  SfPlayer winner = sf_solution_get_winner (solution);

  if (winner == SF_PLAYER_NONE)
    return "Tie";
  return winner == SF_PLAYER_ONE ? "Player1" : "Player2";
}

/* A table of Grundy values is about heaps, and holds no answer for any position. */
static gboolean
has_states (const SfSolution *solution)
{
  return solution->solver->flags & SF_SOLVER_STORES && solution->grundy < 0;
}

void
sf_report_print_object (JsonObject *object)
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

void
sf_report_print_json (const SfSolution *solution, const SfNamedProblem *problem)
{
  const SfPosition *position = solution->problem.position;
  const SfScoring *scoring = position->game->scoring;
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "game", position->game->id);
  json_object_set_int_member (object, "length", (gint64) position->length);
  json_object_set_string_member (object, "solver", solution->solver->id);
  json_object_set_string_member (object, "winner", sf_report_name_winner (solution));
  if (scoring->export_scores)
    add_members (object, scoring->export_scores (solution->value, solution->scores));
  if (solution->grundy >= 0)
    json_object_set_int_member (object, "grundy", solution->grundy);
  json_object_set_array_member (object, "best_moves", list_best_moves (solution));
  if (solution->solver->flags & SF_SOLVER_CALLS)
    json_object_set_int_member (object, "calls", (gint64) solution->calls);
  if (has_states (solution))
    json_object_set_int_member (object, "states", (gint64) solution->states);
  if (problem) {
    json_object_set_string_member (object, "problem", problem->id);
    json_object_set_string_member (object, "answer",
                                   sf_named_problem_get_answer (problem, solution).text);
  }
  sf_report_print_object (object);
}

void
sf_report_print_json_error (const GError *error, const char *place, gsize number)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "error", error->message);
  json_object_set_int_member (object, place, (gint64) number);
  sf_report_print_object (object);
}

void
sf_report_print (const SfSolution *solution, const SfNamedProblem *problem)
{
  const SfGame *game = solution->problem.position->game;
  g_autofree char *verdict = sf_outcome_describe (game, solution->value);
  g_autofree char *summary = sf_solution_summarize (solution);

  sf_console_print ("%s\n%s\n%s\n", sf_report_name_winner (solution), verdict, summary);
  if (game->scoring->describe_scores) {
    g_autofree char *scores = game->scoring->describe_scores (solution->scores);

    sf_console_print ("%s\n", scores);
  }
  if (problem)
    sf_console_print (_ ("The judge expects: %s\n"),
                      sf_named_problem_get_answer (problem, solution).text);
  if (solution->solver->flags & SF_SOLVER_CALLS)
    sf_console_print (_ ("Calls: %s\n"), sf_number_grouped (solution->calls).text);
  if (has_states (solution))
    sf_console_print (_ ("States: %s\n"), sf_number_grouped (solution->states).text);
}
