#include "cli/sf-invocation.h"

#include "base/sf-error.h"
#include "cli/sf-paths.h"
#include "cli/sf-progress.h"
#include "game/sf-read.h"
#include "games/sf-games.h"
#include "input/sf-chunks.h"
#include "input/sf-decode.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

/* The shared flags that need a second look. */
typedef struct {
  gboolean help;
  gboolean count_line;
  gboolean no_count_line;
  GStrv files;
  char *max_calls;
  char *max_memory;
} Flags;

static void
flags_clear (Flags *self)
{
  g_strfreev (self->files);
  g_free (self->max_calls);
  g_free (self->max_memory);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flags, flags_clear)

static gboolean
refuse_usage (GError **error, const char *message)
{
  g_set_error_literal (error, SF_ERROR, SF_ERROR_USAGE, message);
  return FALSE;
}

static void
add_entries (GArray *all, const GOptionEntry *entries)
{
  for (; entries && entries->long_name; entries++)
    g_array_append_vals (all, entries, 1);
}

/* A flag takes a value if there is a `placeholder` for one. */
static void
add_flag (GArray *all, const char *name, gpointer target, const char *placeholder, const char *help)
{
  GOptionArg kind = placeholder ? G_OPTION_ARG_FILENAME : G_OPTION_ARG_NONE;
  GOptionEntry entry = { name, 0, G_OPTION_FLAG_NONE, kind, target, help, placeholder };

  g_array_append_val (all, entry);
}

static GArray *
list_entries (SfInvocation *self, const GOptionEntry *own, Flags *flags)
{
  GArray *all = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));
  /* Translators: stands for the value of a flag in --help, as in --solver=NAME. */
  const char *name = _ ("NAME");
  const char *file = _ ("FILE");
  const char *size = _ ("SIZE");

  add_entries (all, own);
  if (self->command->takes & SF_TAKES_POSITION) {
    add_flag (all, "file", &flags->files, file, _ ("Read the position from this file"));
    g_array_index (all, GOptionEntry, all->len - 1).arg = G_OPTION_ARG_FILENAME_ARRAY;
    add_flag (all, "column", &self->column, name, _ ("Read the column under this header"));
    add_flag (all, "count-line", &flags->count_line, NULL,
              _ ("The first number counts the stones"));
    add_flag (all, "no-count-line", &flags->no_count_line, NULL, _ ("The first line is a stone"));
  }
  add_entries (all, sf_rule_options_get_entries (self->rule_options));
  if (self->command->takes & SF_TAKES_SOLVER)
    add_flag (all, "solver", &self->solver_id, name, _ ("Use this solver"));
  if (self->command->takes & SF_TAKES_BUDGET) {
    add_flag (all, "max-calls", &flags->max_calls, "N", _ ("The budget of calls, 200M by default"));
    add_flag (all, "max-memory", &flags->max_memory, size, _ ("The memory budget, 1G by default"));
  }
  add_flag (all, "help", &flags->help, NULL, _ ("Print this help"));
  g_array_index (all, GOptionEntry, all->len - 1).short_name = 'h';
  return all;
}

/* Positions start with minuses too, but never with a letter after them. */
static gboolean
is_flag (const char *argument)
{
  return argument[0] == '-' && g_ascii_isalpha (argument[argument[1] == '-' ? 2 : 1]);
}

/* GOption leaves all that it does not know. It also leaves a "--" that has a minus after it. */
static gboolean
take_operands (SfInvocation *self, char **rest, GError **error)
{
  g_autoptr (GStrvBuilder) operands = g_strv_builder_new ();
  gboolean flags_ended = FALSE;

  for (; *rest; rest++) {
    if (!flags_ended && is_flag (*rest)) {
      g_autofree char *flag = sf_decode_string (*rest);

      g_set_error (error, SF_ERROR, SF_ERROR_USAGE, _ ("There is no flag “%s”."), flag);
      return FALSE;
    }
    if (!flags_ended && g_str_equal (*rest, "--"))
      flags_ended = TRUE;
    else
      g_strv_builder_add (operands, *rest);
  }
  self->operands = g_strv_builder_end (operands);
  return TRUE;
}

static void
print_help (const SfCommand *command, GOptionContext *context)
{
  g_autofree char *help = g_option_context_get_help (context, TRUE, NULL);
  /* GLib's own head would put the options before the command. */
  const char *head_end = strstr (help, "\n\n");

  sf_console_print ("%s\n  %s %s %s\n\n%s%s%s\n", _ ("Usage:"), g_get_prgname (), command->name,
                    _ (command->parameters), _ (command->summary), head_end ? head_end : help,
                    _ ("Games and their solvers:"));
  for (const SfGame *const *game = sf_games; *game; game++) {
    sf_console_print ("  %s:", (*game)->id);
    for (const SfSolver *const *solver = (*game)->solvers; *solver; solver++)
      sf_console_print (" %s", (*solver)->id);
    sf_console_print ("\n");
  }
}

static gboolean
apply_flags (SfInvocation *self, const Flags *flags, GError **error)
{
  g_autofree char *column = g_steal_pointer (&self->column);

  if (flags->count_line && flags->no_count_line)
    return refuse_usage (error, _ ("Give either --count-line or --no-count-line, not both."));
  if (flags->count_line || flags->no_count_line)
    self->read_options.count_line = flags->count_line ? SF_COUNT_LINE_SKIP : SF_COUNT_LINE_KEEP;
  self->read_options.column = self->column = column ? sf_decode_string (column) : NULL;

  for (char **file = flags->files; file && *file; file++) {
    g_autofree char *name = sf_decode_string (*file);

    if (file[1])
      sf_console_remark (_ ("“%s” was not read, because a later --file replaces it."), name);
    else
      self->file = g_strdup (*file);
  }

  self->max_calls = SF_DEFAULT_MAX_CALLS;
  self->max_memory = SF_DEFAULT_MAX_MEMORY;
  return sf_parse_amount ("--max-calls", flags->max_calls, 1000, &self->max_calls, error) &&
         sf_parse_amount ("--max-memory", flags->max_memory, 1024, &self->max_memory, error);
}

gboolean
sf_invocation_parse (SfInvocation *self, const GOptionEntry *entries, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (Flags) flags = { FALSE };
  g_autoptr (GArray) all = NULL;
  g_auto (GStrv) command_line = NULL;

  self->rule_options = sf_rule_options_new ();
  all = list_entries (self, entries, &flags);
  command_line = g_strdupv (self->arguments);

  g_option_context_set_help_enabled (context, FALSE);
  g_option_context_add_main_entries (context, (GOptionEntry *) all->data, NULL);
  g_option_context_set_ignore_unknown_options (context, TRUE);
  if (!g_option_context_parse_strv (context, &command_line, error) ||
      !take_operands (self, command_line + 1, error))
    return FALSE;
  if (flags.help)
    print_help (self->command, context);
  return !flags.help && apply_flags (self, &flags, error);
}

static gboolean
check_input_flags (const SfInvocation *self, GError **error)
{
  const SfReadOptions *options = &self->read_options;

  if (self->operands[1] && !(self->command->takes & SF_TAKES_POSITION))
    return refuse_usage (error, _ ("This command takes no position."));
  if (self->operands[1] && self->file)
    return refuse_usage (error, _ ("Give either a position or --file, not both."));
  if (self->game->reader->kind != SF_READ_NUMBERS &&
      (options->column || options->count_line != SF_COUNT_LINE_GUESS))
    return refuse_usage (error, _ ("Only positions made of numbers have columns and count lines."));
  return TRUE;
}

gboolean
sf_invocation_choose_game (SfInvocation *self, GError **error)
{
  g_autofree char *game_id = self->operands[0] ? sf_decode_string (self->operands[0]) : NULL;
  g_autofree char *solver_id = self->solver_id ? sf_decode_string (self->solver_id) : NULL;

  if (!game_id)
    return refuse_usage (error, _ ("The name of a game is missing."));
  self->game = sf_games_find (game_id, error);
  if (!self->game || !check_input_flags (self, error))
    return FALSE;
  self->rules = sf_rule_options_get_rules (self->rule_options, self->game, error);
  if (!self->rules)
    return FALSE;
  self->solver = solver_id ? sf_solver_find (self->game, solver_id, error)
                           : self->game->default_solver (self->rules);
  return self->solver && sf_solver_supports (self->solver, self->rules, error);
}

void
sf_invocation_clear (SfInvocation *self)
{
  g_strfreev (self->operands);
  g_free (self->file);
  g_clear_pointer (&self->rules, sf_rules_unref);
  g_clear_pointer (&self->rule_options, sf_rule_options_free);
  g_free (self->solver_id);
  g_free (self->column);
}

const char *
sf_invocation_get_input_path (const SfInvocation *self)
{
  if (self->operands[0] && self->operands[1])
    return NULL;
  return self->file && !g_str_equal (self->file, "-") ? self->file : "/dev/stdin";
}

GInputStream *
sf_invocation_open_input (const SfInvocation *self, GError **error)
{
  if (self->operands[1]) {
    g_autofree char *joined = g_strjoinv (" ", self->operands + 1);
    char *text = sf_decode_string (joined);

    return g_memory_input_stream_new_from_data (text, (gssize) strlen (text), g_free);
  }
  if (self->file && !g_str_equal (self->file, "-")) {
    g_autoptr (GFile) file = sf_local_file (self->file);

    return sf_open_file (file, NULL, error);
  }
  if (isatty (STDIN_FILENO))
    sf_console_remark (_ ("Type the position, then press Enter and Ctrl+D."));
  return g_unix_input_stream_new (STDIN_FILENO, FALSE);
}

static gboolean
is_file_name (const char *operand)
{
  const char *dot = strrchr (operand, '.');

  return g_file_test (operand, G_FILE_TEST_EXISTS) ||
         (dot && g_ascii_isalpha (dot[1]) && !strpbrk (operand, " ("));
}

/* The flag that would read the input another way, or NULL. */
static const char *
get_hint (const SfInvocation *self, const SfReadReport *report, gboolean refused)
{
  if (refused && self->operands[1] && !self->operands[2] && is_file_name (self->operands[1]))
    return _ ("--file FILE reads the position from a file.");
  if (report->has_cases)
    return _ ("solve --cases solves them all, and --no-count-line reads them as one position.");
  if (report->columns)
    return _ ("--column NAME chooses a column.");
  if (report->alternative == SF_COUNT_LINE_SKIP)
    return _ ("--count-line skips the first line.");
  if (report->alternative == SF_COUNT_LINE_KEEP)
    return _ ("--no-count-line reads every number as a stone.");
  return NULL;
}

SfPosition *
sf_invocation_read_position (const SfInvocation *self, GError **error)
{
  g_autoptr (GInputStream) stream = sf_invocation_open_input (self, error);
  g_auto (SfReadReport) report = { NULL };
  g_autoptr (GError) refusal = NULL;
  g_autofree char *remark = NULL;
  SfPosition *position;

  if (!stream)
    return NULL;
  position = sf_read_stream (self->game, stream, &self->read_options, &report, NULL, &refusal);
  remark = g_strjoin (" ", position ? report.note : refusal->message,
                      get_hint (self, &report, !position), NULL);
  if (!position)
    g_set_error_literal (error, refusal->domain, refusal->code, remark);
  else if (report.note)
    sf_console_remark ("%s", remark);
  return position;
}

SfBudget *
sf_invocation_new_budget (const SfInvocation *self)
{
  SfBudget *budget = sf_budget_new (NULL);

  budget->max_calls = self->max_calls;
  budget->max_memory = self->max_memory;
  return budget;
}

SfSolution *
sf_invocation_solve (const SfInvocation *self, SfPosition *position, GError **error)
{
  g_autoptr (SfBudget) budget = sf_invocation_new_budget (self);
  g_autoptr (SfProgress) progress = sf_progress_new (budget);

  return sf_solver_run (self->solver, &(SfProblem){ position, self->rules }, budget, NULL, error);
}
