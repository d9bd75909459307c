#include "cli/sf-invocation.h"

#include "base/sf-error.h"
#include "base/sf-file.h"
#include "game/sf-read.h"
#include "games/sf-games.h"
#include "games/sf-judge-input.h"
#include "input/sf-chunks.h"
#include "input/sf-decode.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

static const SfFlag position_flags[] = {
  { "--file", N_ ("FILE"), N_ ("Read the position from this file") },
  /* Translators: stands for the value of a flag in --help, as in --solver=NAME. */
  { "--column", N_ ("NAME"), N_ ("Read the column under this header") },
  { "--count-line", NULL, N_ ("The first number counts the values") },
  { "--no-count-line", NULL, N_ ("The first line is a value") },
  { NULL },
};

static const SfFlag solver_flags[] = {
  { "--solver", N_ ("NAME"), N_ ("Use this solver") },
  { "--max-calls", "N", N_ ("The budget of calls, 200M by default") },
  { "--max-memory", N_ ("SIZE"), N_ ("The memory budget, 1G by default") },
  { NULL },
};

static const SfFlag random_flags[] = {
  { "--length", "N", N_ ("The length of each position") },
  { "--min", "N", N_ ("The lowest value of a stone or a heap") },
  { "--max", "N", N_ ("The highest value of a stone or a heap") },
  { "--such-that", NULL, N_ ("Only positions of this kind"), sf_position_filter_get_type },
  { "--seed", "N", N_ ("The same seed gives the same positions") },
  { NULL },
};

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
    if (!flags_ended && is_flag (*rest))
      return sf_refuse (error, SF_ERROR_USAGE, _ ("There is no flag “%s”."), *rest);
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

  sf_console_print ("%s\n  %s %s %s\n\n%s%s", _ ("Usage:"), g_get_prgname (), command->name,
                    _ (command->parameters), _ (command->summary), head_end ? head_end : help);
  if (command->input == SF_INPUT_NONE)
    return;

  sf_console_print ("%s\n", _ ("Games and their solvers:"));
  for (const SfGame *const *game = sf_games; *game; game++) {
    sf_console_print ("  %s:", (*game)->id);
    for (const SfSolver *const *solver = (*game)->solvers; *solver; solver++)
      sf_console_print (" %s", (*solver)->id);
    sf_console_print ("\n");
  }
}

static gboolean
apply_flags (SfInvocation *self, GError **error)
{
  gboolean skip = sf_flags_has (self->flags, "--count-line");
  gboolean keep = sf_flags_has (self->flags, "--no-count-line");

  if (skip && keep)
    return sf_refuse (error, SF_ERROR_USAGE,
                      _ ("Give either --count-line or --no-count-line, not both."));
  if (skip || keep)
    self->read_options.count_line = skip ? SF_COUNT_LINE_SKIP : SF_COUNT_LINE_KEEP;
  self->read_options.column = sf_flags_get_text (self->flags, "--column", NULL);

  for (char **file = sf_flags_get_all (self->flags, "--file"); file && file[1]; file++)
    sf_console_remark (_ ("“%s” was not read, because a later --file replaces it."), *file);

  self->max_calls = SF_DEFAULT_MAX_CALLS;
  self->max_memory = SF_DEFAULT_MAX_MEMORY;
  return sf_flags_get_amount (self->flags, "--max-calls", 1000, &self->max_calls, error) &&
         sf_flags_get_amount (self->flags, "--max-memory", 1024, &self->max_memory, error);
}

gboolean
sf_invocation_parse (SfInvocation *self, const SfCommand *command, char **arguments, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) command_line = g_strdupv (arguments);
  gboolean help = FALSE;
  const GOptionEntry help_entries[] = {
    { "help", 'h', .arg_data = &help, .description = _ ("Print this help") },
    { NULL },
  };

  self->takes_position = command->input == SF_INPUT_POSITION;
  self->flags = sf_flags_new ();
  self->rule_options = sf_rule_options_new ();
  sf_flags_add (self->flags, context, command->flags);
  if (command->input != SF_INPUT_NONE) {
    sf_flags_add (self->flags, context, self->takes_position ? position_flags : random_flags);
    g_option_context_add_main_entries (context, sf_rule_options_get_entries (self->rule_options),
                                       NULL);
  }
  if (self->takes_position)
    sf_flags_add (self->flags, context, solver_flags);
  g_option_context_add_main_entries (context, help_entries, NULL);

  g_option_context_set_help_enabled (context, FALSE);
  g_option_context_set_ignore_unknown_options (context, TRUE);
  if (!g_option_context_parse_strv (context, &command_line, error) ||
      !take_operands (self, command_line + 1, error))
    return FALSE;
  if (help)
    print_help (command, context);
  return !help && apply_flags (self, error);
}

static gboolean
find_game (SfInvocation *self, GError **error)
{
  const char *first = self->operands[0];

  if (!sf_rule_options_get_problem (self->rule_options, &self->problem, error))
    return FALSE;
  if (!first && !self->problem)
    return sf_refuse (error, SF_ERROR_USAGE, _ ("The name of a game is missing."));

  self->names_game =
      !self->problem || (first && (!self->takes_position || sf_games_find (first, NULL)));
  self->position_words = self->operands + self->names_game;
  self->game =
      self->names_game ? sf_games_find (first, error) : sf_named_problem_get_game (self->problem);
  return self->game != NULL;
}

gboolean
sf_invocation_choose_game (SfInvocation *self, GError **error)
{
  const SfReadOptions *options = &self->read_options;
  const char *solver_id = sf_flags_get_text (self->flags, "--solver", NULL);

  if (!find_game (self, error))
    return FALSE;
  if (self->position_words[0] && !self->takes_position)
    return sf_refuse (error, SF_ERROR_USAGE, _ ("This command takes no position."));
  if (self->position_words[0] && sf_flags_has (self->flags, "--file"))
    return sf_refuse (error, SF_ERROR_USAGE, _ ("Give either a position or --file, not both."));
  if (self->game->reader->kind != SF_READ_NUMBERS &&
      (options->column || options->count_line != SF_COUNT_LINE_GUESS))
    return sf_refuse (error, SF_ERROR_USAGE,
                      _ ("Only positions made of numbers have columns and count lines."));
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
  g_clear_pointer (&self->flags, g_hash_table_unref);
  g_clear_pointer (&self->rules, sf_rules_unref);
  g_clear_pointer (&self->rule_options, sf_rule_options_free);
}

const char *
sf_invocation_get_input_path (const SfInvocation *self)
{
  const char *file = sf_flags_get_path (self->flags, "--file");

  if (self->position_words[0])
    return NULL;
  return file && !g_str_equal (file, "-") ? file : "/dev/stdin";
}

GInputStream *
sf_invocation_open_input (const SfInvocation *self, GError **error)
{
  const char *path = sf_flags_get_path (self->flags, "--file");

  if (self->position_words[0]) {
    g_autofree char *joined = g_strjoinv (" ", self->position_words);
    char *text = sf_decode_string (joined);

    return g_memory_input_stream_new_from_data (text, (gssize) strlen (text), g_free);
  }
  if (path && !g_str_equal (path, "-")) {
    g_autoptr (GFile) file = sf_local_file (path);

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
  if (refused && self->position_words[0] && !self->position_words[1] &&
      is_file_name (self->position_words[0]))
    return _ ("--file FILE reads the position from a file.");
  if (report->has_cases)
    return _ ("solve --cases solves them all, and --no-count-line reads them as one position.");
  if (report->columns)
    return _ ("--column NAME chooses a column.");
  if (report->alternative == SF_COUNT_LINE_SKIP)
    return _ ("--count-line skips the first line.");
  if (report->alternative == SF_COUNT_LINE_KEEP)
    return _ ("--no-count-line reads every number as a value.");
  return NULL;
}

GPtrArray *
sf_invocation_read_judges_input (const SfInvocation *self, GError **error)
{
  g_autoptr (GInputStream) stream = sf_invocation_open_input (self, error);
  g_autoptr (GBytes) bytes = stream ? sf_read_bytes (stream, NULL, error) : NULL;
  g_auto (SfReadReport) report = { NULL };
  g_autoptr (GError) refusal = NULL;
  g_autofree char *hint = NULL;
  GPtrArray *cases = bytes ? sf_judge_input_read (self->problem, bytes, &report, &refusal) : NULL;

  if (report.note && cases)
    sf_console_remark ("%s", report.note);
  if (!refusal)
    return cases;

  hint = g_strdup (get_hint (self, &(SfReadReport){ .columns = report.columns }, TRUE));
  if (!hint && self->problem->layout != SF_LAYOUT_ARGUMENT && refusal->code == SF_ERROR_INPUT)
    hint = g_strdup_printf (
        /* Translators: %s is the name of a game, and the command is typed as it stands. */
        _ ("This is read as the judge’s input, with its counts; “solve %s --problem %s” reads a plain position."),
        self->game->id, self->problem->id);
  g_set_error (error, refusal->domain, refusal->code, "%s%s%s", refusal->message, hint ? " " : "",
               hint ? hint : "");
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

/* Moves the default length and values into the judge's limits. */
static void
fit_to_judge (const SfJudgeLimits *limits, SfRandomOptions *options, gint64 *length)
{
  *length = CLAMP (*length, (gint64) limits->min_length, (gint64) limits->max_length);
  options->low = CLAMP (options->low, limits->values.low, limits->values.high);
  options->high = CLAMP (options->high, limits->values.low, limits->values.high);
}

gboolean
sf_invocation_get_random (const SfInvocation *self, gsize length, SfRandomOptions *options,
                          guint64 *seed, GError **error)
{
  SfFlags *flags = self->flags;
  gint64 given_length = (gint64) length;
  gint64 given_seed = g_random_int_range (1, SF_LARGEST_DRAWN_SEED);

  if ((sf_flags_has (flags, "--min") || sf_flags_has (flags, "--max")) &&
      !self->game->notation->random_range)
    return sf_refuse (error, SF_ERROR_USAGE,
                      _ ("Only positions made of numbers have a range of values."));

  *options = sf_random_get_defaults (self->game);
  if (self->problem)
    fit_to_judge (&self->problem->limits, options, &given_length);
  if (!sf_flags_get_integer (flags, "--length", 0, &given_length, error) ||
      !sf_flags_get_integer (flags, "--min", G_MININT64, &options->low, error) ||
      !sf_flags_get_integer (flags, "--max", G_MININT64, &options->high, error) ||
      !sf_flags_get_integer (flags, "--seed", 0, &given_seed, error))
    return FALSE;
  options->length = (gsize) MIN (given_length, G_MAXINT32);
  *seed = (guint64) given_seed;
  return sf_position_filter_parse (sf_flags_get_text (flags, "--such-that", "any"),
                                   &options->filter, error);
}
