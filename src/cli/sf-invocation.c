#include "cli/sf-invocation.h"

#include "base/sf-error.h"
#include "games/sf-games.h"
#include "input/sf-decode.h"

#include <glib/gi18n.h>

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
  g_autofree char *valid = text ? sf_decode_string (text) : NULL;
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
               _ ("%s takes a whole number from 1 up, such as 5000 or 64M, not “%s”."), flag,
               valid);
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
    add_flag (all, "file", &self->file, file, _ ("Read the position from this file"));
    add_flag (all, "column", &self->column, name, _ ("Read the column under this header"));
    add_flag (all, "count-line", &flags->count_line, NULL, _ ("The first line counts the stones"));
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
    return refuse_usage (error, _ ("This command takes no position."));
  if (self->operands[1] && self->file)
    return refuse_usage (error, _ ("Give either a position or --file, not both."));
  if (self->game->cell_type != SF_CELLS_NUMBERS &&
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
