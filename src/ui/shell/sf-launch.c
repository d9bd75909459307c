#include "ui/shell/sf-launch.h"

#include "base/sf-error.h"
#include "games/sf-games.h"
#include "games/sf-options.h"

#include <glib/gi18n.h>

#define MAX_GAMES 8

/* Each is a file name to GOption, which would refuse other text in the C locale. */
typedef struct {
  char *texts[MAX_GAMES];
  char *game;
  char *solver;
  char *mode;
  GStrv files;
} Flags;

static void
clear_flags (Flags *flags)
{
  for (guint i = 0; i < MAX_GAMES; i++)
    g_free (flags->texts[i]);
  g_free (flags->game);
  g_free (flags->solver);
  g_free (flags->mode);
  g_strfreev (flags->files);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flags, clear_flags)

static gboolean
read_flags (SfLaunch *self, Flags *flags, SfRuleOptions *rules, char **arguments, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GString) games = g_string_new (NULL);
  g_auto (GStrv) copy = g_strdupv (arguments);

  for (guint i = 0; i < MAX_GAMES && sf_games[i]; i++) {
    const GOptionEntry entry[] = { { sf_games[i]->id, 0, 0, G_OPTION_ARG_FILENAME, &flags->texts[i],
                                     _ ("Open this game on a position"), _ ("TEXT") },
                                   { NULL } };

    g_option_context_add_main_entries (context, entry, NULL);
    g_string_append_printf (games, "%s%s", i > 0 ? "|" : "", sf_games[i]->id);
  }

  const GOptionEntry entries[] = {
    { "game", 0, 0, G_OPTION_ARG_FILENAME, &flags->game, _ ("Open this game on its last position"),
      games->str },
    { "solver", 0, 0, G_OPTION_ARG_FILENAME, &flags->solver, _ ("Choose the solver"), _ ("NAME") },
    { "mode", 0, 0, G_OPTION_ARG_FILENAME, &flags->mode, _ ("Choose the mode"),
      "explore|step|play" },
    { "present", 0, 0, G_OPTION_ARG_NONE, &self->present,
      _ ("Start in full screen, without the editing controls") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &self->version, _ ("Print the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags->files, NULL, _ ("[FILE]") },
    { NULL },
  };

  g_option_context_set_summary (context, _ ("See who wins a game, and why"));
  g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_add_main_entries (context, sf_rule_options_get_entries (rules), NULL);
  return g_option_context_parse_strv (context, &copy, error);
}

static gboolean
choose_position (SfLaunch *self, const Flags *flags, GError **error)
{
  guint n_positions = flags->files ? g_strv_length (flags->files) : 0;

  if (flags->game && !(self->game = sf_games_find (flags->game, error)))
    return FALSE;

  self->path = flags->files ? g_strdup (flags->files[0]) : NULL;
  for (guint i = 0; i < MAX_GAMES && sf_games[i]; i++) {
    if (flags->texts[i] && n_positions++ == 0) {
      self->game = sf_games[i];
      self->text = g_utf8_make_valid (flags->texts[i], -1);
    }
  }

  if (n_positions > 1)
    g_set_error_literal (error, SF_ERROR, SF_ERROR_USAGE,
                         _ ("Give one file or one position, not several."));
  return n_positions <= 1;
}

/* Without a game, the last one that has the solver is as good a guess as any. */
static gboolean
choose_solver (SfLaunch *self, const char *id, GError **error)
{
  for (guint i = 0; !self->game && sf_games[i]; i++) {
    if (sf_solver_find (sf_games[i], id, NULL) || !sf_games[i + 1])
      self->game = sf_games[i];
  }

  self->solver = sf_solver_find (self->game, id, error);
  return self->solver && (!self->rules || sf_solver_supports (self->solver, self->rules, error));
}

gboolean
sf_launch_parse (SfLaunch *self, char **arguments, GError **error)
{
  g_autoptr (SfRuleOptions) rules = sf_rule_options_new ();
  g_auto (Flags) flags = { 0 };

  if (!read_flags (self, &flags, rules, arguments, error) || !choose_position (self, &flags, error))
    return FALSE;

  /* A position on the command line means the same as it does to stoneflip-cli: the default rules.
   */
  if (self->text || sf_rule_options_get_game (rules)) {
    self->game = self->game ? self->game : sf_rule_options_get_game (rules);
    self->rules = sf_rule_options_get_rules (rules, self->game, error);
    if (!self->rules)
      return FALSE;
  }

  self->has_mode = flags.mode != NULL;
  return (!flags.solver || choose_solver (self, flags.solver, error)) &&
         (!flags.mode || sf_mode_parse (flags.mode, &self->mode, error));
}

void
sf_launch_clear (SfLaunch *self)
{
  g_free (self->text);
  g_free (self->path);
  g_clear_pointer (&self->rules, sf_rules_unref);
}

GStrv
sf_launch_protect (char **arguments)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (; *arguments; arguments++) {
    gboolean joins =
        arguments[1] && g_str_has_prefix (*arguments, "--") && sf_games_find (*arguments + 2, NULL);
    g_autofree char *argument = g_strconcat (arguments[0], joins ? "=" : NULL, arguments[1], NULL);

    g_strv_builder_add (builder, argument);
    arguments += joins;
  }
  return g_strv_builder_end (builder);
}
