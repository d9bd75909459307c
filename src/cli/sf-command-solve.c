#include "base/sf-error.h"
#include "base/sf-number.h"
#include "cli/sf-invocation.h"
#include "cli/sf-progress.h"
#include "cli/sf-report.h"
#include "game/sf-read.h"
#include "input/sf-cases.h"
#include "input/sf-chunks.h"
#include "input/sf-decode.h"

#include <glib/gi18n.h>

/* Only this many of a judge's cases show their progress: a thread for each of thousands would cost
 * more than solving them. */
#define CASES_WITH_PROGRESS 100

static const SfFlag solve_flags[] = {
  { "--json", NULL, N_ ("Print one JSON object on one line") },
  { "--each-line", NULL, N_ ("Solve every line as a position of its own") },
  { "--cases", NULL, N_ ("Solve every case of a judge’s file") },
  { NULL },
};

/* One of many positions in the input. */
typedef struct {
  SfExtent text;
  SfReadOptions options;
  gsize line;        /* 0 if it is not known */
  gsize case_number; /* from 1; 0 for a position that is a line */
} Part;

/* One run of the command. */
typedef struct {
  SfInvocation *invocation;
  gboolean json;
  gboolean as_judge; /* prints the judge's answers alone */
  gboolean shows_progress;
  gboolean noted_limits;
} Run;

/* `in_full` includes the best moves. */
static SfSolution *
solve (const Run *self, SfPosition *position, gboolean in_full, GError **error)
{
  g_autoptr (SfBudget) budget = sf_invocation_new_budget (self->invocation);
  g_autoptr (SfProgress) progress = self->shows_progress ? sf_progress_start (budget) : NULL;
  SfProblem problem = { position, self->invocation->rules };

  return in_full ? sf_solver_run (self->invocation->solver, &problem, budget, NULL, error)
                 : sf_solver_run_for_value (self->invocation->solver, &problem, budget, error);
}

/* On standard output it stands in place of the part's result. `part` is NULL for the only one. */
static void
print_about (const Part *part, const char *message, gboolean is_result)
{
  g_autofree char *text = NULL;

  if (!part)
    text = g_strdup (message);
  else if (part->case_number > 0)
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

/* Takes the sentence on a limit of the judge, if there is one. One such note is enough. */
static void
note_limit (Run *self, const Part *part, char *sentence)
{
  g_autofree char *note = NULL;

  if (!sentence)
    return;
  note = sf_join_texts (sentence, " ", g_strdup (_ ("The input is solved all the same.")));
  print_about (part, note, FALSE);
  self->noted_limits = TRUE;
}

/* Prints one line, or else the whole report on the only position. */
static gboolean
solve_and_print (Run *self, const Part *part, SfPosition *position, GError **error)
{
  const SfNamedProblem *problem = self->invocation->problem;
  gboolean one_word = !self->json && (part || self->as_judge);
  g_autoptr (SfSolution) solution = solve (self, position, !one_word, error);

  if (!solution)
    return FALSE;
  if (problem && !self->noted_limits)
    note_limit (self, part, sf_named_problem_check_position (problem, position));

  if (!one_word)
    (self->json ? sf_report_print_json : sf_report_print) (solution, problem);
  else if (self->as_judge)
    sf_console_print_data (sf_named_problem_get_answer (problem, solution).text);
  else
    sf_console_print_data (sf_report_name_winner (solution));
  return TRUE;
}

static void
solve_one (Run *self, GError **error)
{
  g_autoptr (SfPosition) position = sf_invocation_read_position (self->invocation, error);

  if (position)
    solve_and_print (self, NULL, position, error);
}

static void
print_failure (Run *self, const Part *part, const GError *error)
{
  if (!self->json)
    print_about (part, error->message, TRUE);
  else if (part->line > 0)
    sf_report_print_json_error (error, "line", part->line);
  else
    sf_report_print_json_error (error, "case", part->case_number);
  if (self->invocation->status != SF_EXIT_FAILURE)
    self->invocation->status = sf_exit_status_for (error);
}

static void
solve_part (Run *self, const Part *part)
{
  g_auto (SfReadReport) report = { NULL };
  g_autoptr (GError) error = NULL;
  g_autoptr (SfPosition) position =
      sf_read_text (self->invocation->game, part->text.start, part->text.end - part->text.start,
                    &part->options, &report, NULL, &error);

  if (report.note)
    print_about (part, report.note, FALSE);
  if (!position || !solve_and_print (self, part, position, &error))
    print_failure (self, part, error);
}

static void
solve_judges_input (Run *self, GError **error)
{
  g_autoptr (GPtrArray) cases = sf_invocation_read_judges_input (self->invocation, error);
  gsize total_length = 0;

  if (!cases)
    return;
  for (guint i = 0; i < cases->len; i++)
    total_length += ((SfPosition *) cases->pdata[i])->length;
  note_limit (self, NULL,
              sf_named_problem_check_cases (self->invocation->problem, cases->len, total_length));
  if (cases->len == 1) {
    solve_and_print (self, NULL, cases->pdata[0], error);
    return;
  }

  for (guint i = 0; i < cases->len && !sf_console_is_broken (); i++) {
    g_autoptr (GError) failure = NULL;
    Part part = { .case_number = i + 1 };

    self->shows_progress = i < CASES_WITH_PROGRESS;
    if (!solve_and_print (self, &part, cases->pdata[i], &failure))
      print_failure (self, &part, failure);
  }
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
solve_each_line (Run *self, GBytes *bytes)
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
      solve_part (self, &(Part){ { start, cursor.at }, self->invocation->read_options, line });
    }
    sf_cursor_advance (&cursor);
  }
  point_to_cases (self->invocation, bytes);
}

static void
solve_cases (Run *self, GBytes *text, GError **error)
{
  g_autoptr (GArray) cases = sf_cases_split_text (text, NULL, error);

  for (guint i = 0; cases && i < cases->len && !sf_console_is_broken (); i++) {
    const SfCase *found = &g_array_index (cases, SfCase, i);

    solve_part (self, &(Part){ found->text, sf_case_get_options (found), found->line, i + 1 });
  }
}

static void
solve_many (Run *self, gboolean cases, GError **error)
{
  g_autoptr (GInputStream) stream = sf_invocation_open_input (self->invocation, error);
  g_autoptr (GBytes) bytes = stream ? sf_read_bytes (stream, NULL, error) : NULL;
  g_autoptr (GBytes) text = bytes ? sf_decode_text (bytes, SF_DECODE_LENIENT, NULL, error) : NULL;

  if (text && cases)
    solve_cases (self, text, error);
  else if (text)
    solve_each_line (self, text);
}

static void
run (SfInvocation *invocation, GError **error)
{
  const SfReadOptions *options = &invocation->read_options;
  Run self = { invocation, sf_flags_has (invocation->flags, "--json"), .shows_progress = TRUE };
  gboolean each_line = sf_flags_has (invocation->flags, "--each-line");
  gboolean cases = sf_flags_has (invocation->flags, "--cases");

  if (!sf_invocation_choose_game (invocation, error))
    return;
  self.as_judge = !invocation->names_game;
  if (cases && invocation->game->reader->kind != SF_READ_NUMBERS)
    sf_refuse (error, SF_ERROR_USAGE, _ ("Only positions made of numbers come in cases."));
  else if (cases && (each_line || options->column || options->count_line == SF_COUNT_LINE_KEEP))
    sf_refuse (error, SF_ERROR_USAGE,
               _ ("--cases does not go with --each-line, --column or --no-count-line."));
  else if (cases || each_line)
    solve_many (&self, cases, error);
  else if (self.as_judge && !options->column && options->count_line == SF_COUNT_LINE_GUESS)
    solve_judges_input (&self, error);
  else
    solve_one (&self, error);
}

const SfCommand sf_solve_command = {
  .name = "solve",
  .parameters = N_ ("(GAME | --problem ID) [POSITION… | --file FILE] [OPTION…]"),
  .summary = N_ ("Print who wins a position, and how"),
  .flags = solve_flags,
  .input = SF_INPUT_POSITION,
  .run = run,
};
