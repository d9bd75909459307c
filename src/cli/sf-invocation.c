#include "cli/sf-invocation.h"

#include "cli/sf-progress.h"
#include "core/sf-error.h"
#include "games/sf-games.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

/* The shared flags that need a second look. */
typedef struct {
  gboolean help;
  gboolean count_line;
  gboolean no_count_line;
  char *max_calls;
  char *max_memory;
} Flags;

static void
flags_clear (Flags *self)
{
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

gboolean
sf_parse_amount (const char *flag, const char *text, guint unit, guint64 *value, GError **error)
{
  g_autofree char *valid = text ? sf_console_decode (text) : NULL;
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GRegex) regex = NULL;

  if (!text)
    return TRUE;

  regex = g_regex_new ("^([0-9]+) ?([kmg]?)(?:i?b)?$", G_REGEX_CASELESS, 0, NULL);
  if (g_regex_match (regex, valid, 0, &match)) {
    g_autofree char *digits = g_match_info_fetch (match, 1);
    g_autofree char *suffix = g_match_info_fetch (match, 2);
    const char *prefix = *suffix ? strchr ("gmk", g_ascii_tolower (*suffix)) : "";
    guint64 scale = 1;

    for (; prefix && *prefix; prefix++)
      scale *= unit;
    if (g_ascii_string_to_unsigned (digits, 10, 1, G_MAXINT64 / scale, value, NULL)) {
      *value *= scale;
      return TRUE;
    }
  }
  g_set_error (error, SF_ERROR, SF_ERROR_USAGE,
               _("%s takes a whole number from 1 up, such as 5000 or 64M, not “%s”."), flag,
                  valid);
  return FALSE;
}

static void
add_entries (GArray *all, const GOptionEntry *entries)
{
  for (; entries && entries->long_name; entries++)
    g_array_append_vals (all, entries, 1);
}

static GArray *
list_entries (SfInvocation *self, const GOptionEntry *own, Flags *flags)
{
  GArray *all = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));
  const GOptionEntry position[] = {
    { "file", 0, 0, G_OPTION_ARG_FILENAME, &self->file,
      _("Read the position from this file"), _("FILE") },
      { "column", 0, 0, G_OPTION_ARG_FILENAME, &self->column,
        _("Read the column under this header"), _("NAME") },
        { "count-line", 0, 0, G_OPTION_ARG_NONE, &flags->count_line,
          _("The first line is the number of stones") },
          { "no-count-line", 0, 0, G_OPTION_ARG_NONE, &flags->no_count_line,
            _("The first line is a stone") },
            { NULL },
        };
  const GOptionEntry solver[] = {
    { "solver", 0, 0, G_OPTION_ARG_FILENAME, &self->solver_id, _("Use this solver"), _("NAME") },
      { NULL },
    };
  const GOptionEntry budget[] = {
    { "max-calls", 0, 0, G_OPTION_ARG_FILENAME, &flags->max_calls,
      _("Stop the solver after this many calls (200M unless given)"), "N" },
      { "max-memory", 0, 0, G_OPTION_ARG_FILENAME, &flags->max_memory,
        _("Stop the solver at this much memory (1G unless given)"), _("SIZE") }, { NULL },
      };
  const GOptionEntry help[] = {
    { "help", 'h', 0, G_OPTION_ARG_NONE, &flags->help, _("Print this help") }, { NULL },
  };

  add_entries (all, own);
  add_entries (all, self->command->takes & SF_TAKES_POSITION ? position : NULL);
  add_entries (all, sf_rule_options_get_entries (self->rule_options));
  add_entries (all, self->command->takes & SF_TAKES_SOLVER ? solver : NULL);
  add_entries (all, self->command->takes & SF_TAKES_BUDGET ? budget : NULL);
  add_entries (all, help);
  return all;
}

/* Positions start with minuses too, but never with a letter after them. */
static gboolean
is_flag (const char *argument)
{
  return argument[0] == '-' && g_ascii_isalpha (argument[argument[1] == '-' ? 2 : 1]);
}

static gboolean
takes_value (const GOptionEntry *entries, const char *flag)
{
  for (; entries->long_name; entries++) {
    if (flag[1] == '-' ? g_str_equal (flag + 2, entries->long_name)
                       : flag[1] == entries->short_name && flag[2] == '\0')
      return entries->arg != G_OPTION_ARG_NONE;
  }
  return FALSE;
}

/* Sets the operands aside, and returns a command line of the flags alone. */
static GStrv
split_arguments (SfInvocation *self, const GOptionEntry *entries)
{
  g_autoptr (GStrvBuilder) operands = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) flags = g_strv_builder_new ();
  gboolean flags_ended = FALSE;

  g_strv_builder_add (flags, g_get_prgname ());
  for (char **argument = self->arguments; *argument; argument++) {
    if (!flags_ended && g_str_equal (*argument, "--")) {
      flags_ended = TRUE;
    } else if (flags_ended || !is_flag (*argument)) {
      g_strv_builder_add (operands, *argument);
    } else {
      g_strv_builder_add (flags, *argument);
      if (argument[1] && takes_value (entries, *argument))
        g_strv_builder_add (flags, *++argument);
    }
  }
  self->operands = g_strv_builder_end (operands);
  return g_strv_builder_end (flags);
}

static void
print_help (const SfCommand *command, GOptionContext *context)
{
  g_autofree char *help = g_option_context_get_help (context, TRUE, NULL);
  /* GLib's own head would put the options before the command. */
  const char *head_end = strstr (help, "\n\n");

  sf_console_print ("%s\n  %s %s %s\n\n%s%s%s\n",
                    _("Usage:"), g_get_prgname (), command->name,
                       _(command->parameters), _(command->summary), head_end ? head_end : help,
                                                   _("Games and their solvers:"));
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
    return refuse_usage (error, _("Give either --count-line or --no-count-line, not both."));
  if (flags->count_line || flags->no_count_line)
    self->read_options.count_line = flags->count_line ? SF_COUNT_LINE_SKIP : SF_COUNT_LINE_KEEP;
  self->read_options.column = self->column = column ? sf_console_decode (column) : NULL;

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
  command_line = split_arguments (self, (GOptionEntry *) all->data);

  g_option_context_set_help_enabled (context, FALSE);
  g_option_context_add_main_entries (context, (GOptionEntry *) all->data, NULL);
  if (!g_option_context_parse_strv (context, &command_line, error))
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
    return refuse_usage (error, _("This command takes no position."));
  if (self->operands[1] && self->file)
    return refuse_usage (error, _("Give either a position or --file, not both."));
  if (self->game->cell_type != SF_CELLS_NUMBERS &&
      (options->column || options->count_line != SF_COUNT_LINE_GUESS))
    return refuse_usage (error, _("Only positions made of numbers have columns and count lines."));
  return TRUE;
}

gboolean
sf_invocation_choose_game (SfInvocation *self, GError **error)
{
  g_autofree char *game_id = self->operands[0] ? sf_console_decode (self->operands[0]) : NULL;
  g_autofree char *solver_id = self->solver_id ? sf_console_decode (self->solver_id) : NULL;

  if (!game_id)
    return refuse_usage (error, _("The name of a game is missing."));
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

GInputStream *
sf_invocation_open_input (const SfInvocation *self, GError **error)
{
  if (self->operands[1]) {
    g_autofree char *joined = g_strjoinv (" ", self->operands + 1);
    char *text = sf_console_decode (joined);

    return g_memory_input_stream_new_from_data (text, (gssize) strlen (text), g_free);
  }
  if (self->file && !g_str_equal (self->file, "-")) {
    /* The local file system is asked by name, because the default one starts a D-Bus client. */
    g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), self->file);

    return sf_open_file (file, NULL, error);
  }
  if (isatty (STDIN_FILENO))
    sf_console_remark (_("Type the position, then press Enter and Ctrl+D."));
  return g_unix_input_stream_new (STDIN_FILENO, FALSE);
}

/* The flag that would read the input another way, or NULL. */
static const char *
get_hint (const SfReadReport *report)
{
  if (report->columns)
    return _("--column NAME chooses a column.");
  if (report->alternative == SF_COUNT_LINE_SKIP)
    return _("--count-line skips the first line.");
  if (report->alternative == SF_COUNT_LINE_KEEP)
    return _("--no-count-line reads every number as a stone.");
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
  remark = g_strjoin (" ", position ? report.note : refusal->message, get_hint (&report), NULL);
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
