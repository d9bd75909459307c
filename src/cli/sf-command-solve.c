#include "base/sf-number.h"
#include "cli/sf-commands.h"
#include "game/sf-read.h"
#include "input/sf-chunks.h"
#include "input/sf-decode.h"
#include "input/sf-text.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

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
    g_autoptr (GVariant) move = g_variant_ref_sink (game->export_move (solution->best_moves[i]));

    json_array_add_element (moves, json_gvariant_serialize (move));
  }
  return moves;
}

static void
print_json (const SfSolution *solution)
{
  const SfPosition *position = solution->problem.position;
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "game", position->game->id);
  json_object_set_int_member (object, "length", (gint64) position->length);
  json_object_set_string_member (object, "solver", solution->solver->id);
  json_object_set_string_member (object, "winner", name_winner (solution));
  if (position->game->scored) {
    JsonArray *scores = json_array_new ();

    json_array_add_int_element (scores, solution->scores[SF_PLAYER_ONE]);
    json_array_add_int_element (scores, solution->scores[SF_PLAYER_TWO]);
    json_object_set_int_member (object, "margin", solution->value);
    json_object_set_array_member (object, "scores", scores);
  }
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
  g_autofree char *verdict = sf_value_describe (game, solution->value);
  g_autofree char *summary = game->summarize (solution);

  sf_console_print ("%s\n%s\n%s\n", name_winner (solution), verdict, summary);
  if (solution->solver->flags & SF_SOLVER_CALLS)
    sf_console_print (_ ("Calls: %s\n"), sf_number_grouped (solution->calls).text);
  if (has_states (solution))
    sf_console_print (_ ("States: %s\n"), sf_number_grouped (solution->states).text);
}

static void
solve_one (const SfInvocation *invocation, gboolean json, GError **error)
{
  g_autoptr (SfPosition) position = sf_invocation_read_position (invocation, error);
  g_autoptr (SfSolution) solution =
      position ? sf_invocation_solve (invocation, position, error) : NULL;

  if (solution)
    (json ? print_json : print_report) (solution);
}

static char *
place_on_line (gint64 number, const char *message)
{
  /* Translators: the second %s is a note or an error about that line of the input. */
  return g_strdup_printf (_ ("Line %s. %s"), sf_number (number).text, message);
}

static void
print_line_error (gint64 number, const GError *error, gboolean json)
{
  if (json) {
    g_autoptr (JsonObject) object = json_object_new ();

    json_object_set_string_member (object, "error", error->message);
    json_object_set_int_member (object, "line", number);
    print_object (object);
  } else {
    g_autofree char *message = place_on_line (number, error->message);

    sf_console_print ("%s\n", message);
  }
}

static void
solve_line (SfInvocation *invocation, SfExtent line, gint64 number, gboolean json)
{
  g_auto (SfReadReport) report = { NULL };
  g_autoptr (GError) error = NULL;
  g_autoptr (SfSolution) solution = NULL;
  g_autoptr (SfPosition) position =
      sf_read_text (invocation->game, line.start, line.end - line.start, &invocation->read_options,
                    &report, NULL, &error);

  if (report.note) {
    g_autofree char *note = place_on_line (number, report.note);

    sf_console_remark ("%s", note);
  }
  if (position)
    solution = sf_invocation_solve (invocation, position, &error);

  if (solution && json) {
    print_json (solution);
  } else if (solution) {
    sf_console_print_data (name_winner (solution));
  } else {
    print_line_error (number, error, json);
    if (invocation->status != SF_EXIT_FAILURE)
      invocation->status = sf_exit_status_for (error);
  }
}

static void
solve_each_line (SfInvocation *invocation, gboolean json, GError **error)
{
  g_autoptr (GInputStream) stream = sf_invocation_open_input (invocation, error);
  g_autoptr (GBytes) bytes = stream ? sf_read_bytes (stream, NULL, error) : NULL;
  g_autoptr (GBytes) decoded = bytes ? sf_decode_text (bytes, SF_DECODE_LENIENT, error) : NULL;
  SfText text = { NULL };
  SfCursor cursor;

  if (!decoded || g_bytes_get_size (decoded) == 0)
    return;
  text.start = g_bytes_get_data (decoded, NULL);
  text.end = text.start + g_bytes_get_size (decoded);
  cursor = sf_cursor_at (&text, text.start);

  for (gint64 number = 1; cursor.c && !sf_console_is_broken (); number++) {
    const char *start = cursor.at;

    sf_cursor_skip (&cursor, " \t");
    if (!sf_cursor_at_line_end (&cursor)) {
      sf_cursor_skip_to (&cursor, "\n");
      solve_line (invocation, (SfExtent){ start, cursor.at }, number, json);
    }
    sf_cursor_advance (&cursor);
  }
}

static void
run (SfInvocation *invocation, GError **error)
{
  gboolean json = FALSE;
  gboolean each_line = FALSE;
  const char *json_help = _ ("Print one JSON object on one line");
  const char *each_line_help = _ ("Solve every line as a position of its own");
  const GOptionEntry entries[] = {
    { "json", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE, &json, json_help },
    { "each-line", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE, &each_line, each_line_help },
    { NULL },
  };

  if (!sf_invocation_parse (invocation, entries, error) ||
      !sf_invocation_choose_game (invocation, error))
    return;
  if (each_line)
    solve_each_line (invocation, json, error);
  else
    solve_one (invocation, json, error);
}

const SfCommand sf_solve_command = {
  .name = "solve",
  .parameters = N_ ("GAME [POSITION… | --file FILE] [OPTION…]"),
  .summary = N_ ("Print who wins a position, and how"),
  .takes = SF_TAKES_POSITION | SF_TAKES_SOLVER | SF_TAKES_BUDGET,
  .run = run,
};
