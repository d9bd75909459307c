#include "ui/shell/sf-launch.h"

#include "base/sf-enum.h"
#include "base/sf-error.h"
#include "games/sf-games.h"
#include "games/sf-options.h"
#include "input/sf-decode.h"

#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#define MAX_GAMES 8

/* Each is a file name to GOption, which would refuse other text in the C locale. */
typedef struct {
  char *texts[MAX_GAMES];
  char *game;
  char *solver;
  char *mode;
  GStrv files;
  gboolean present;
  gboolean version;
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
read_flags (Flags *flags, SfRuleOptions *rules, char **arguments, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GString) games = g_string_new (NULL);
  g_autofree char *modes = sf_enum_list_ids (SF_TYPE_MODE, "|");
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
    { "mode", 0, 0, G_OPTION_ARG_FILENAME, &flags->mode, _ ("Choose the mode"), modes },
    { "present", 0, 0, G_OPTION_ARG_NONE, &flags->present,
      _ ("Start in full screen, without the editing controls") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &flags->version, _ ("Print the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags->files, NULL, _ ("[FILE]") },
    { NULL },
  };

  g_option_context_set_summary (context, _ ("See who wins a game, and why"));
  g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_add_main_entries (context, sf_rule_options_get_entries (rules), NULL);
  return g_option_context_parse_strv (context, &copy, error);
}

/* A name such as the /dev/fd/63 of `<(echo 5 5 9)` means nothing to another process. Standard input
 * is passed on to it, so the file takes its place. */
static gboolean
becomes_standard_input (const char *path)
{
  gboolean is_own = g_str_has_prefix (path, "/dev/fd/") || g_str_has_prefix (path, "/proc/self/") ||
                    g_str_equal (path, "/dev/stdin");
  int fd = is_own ? open (path, O_RDONLY | O_CLOEXEC) : -1;
  gboolean moved = fd >= 0 && dup2 (fd, STDIN_FILENO) >= 0;

  if (fd > STDIN_FILENO)
    close (fd);
  return moved;
}

static gboolean
add_position (GVariantDict *request, const Flags *flags, const SfGame **game, GError **error)
{
  guint n_positions = flags->files ? g_strv_length (flags->files) : 0;

  for (guint i = 0; i < MAX_GAMES && sf_games[i]; i++) {
    g_autofree char *text = flags->texts[i] ? sf_decode_string (flags->texts[i]) : NULL;

    if (text) {
      *game = sf_games[i];
      g_variant_dict_insert (request, "text", "s", text);
      n_positions++;
    }
  }
  if (n_positions > 1) {
    g_set_error_literal (error, SF_ERROR, SF_ERROR_USAGE,
                         _ ("Give one file or one position, not several."));
    return FALSE;
  }

  if (flags->files && becomes_standard_input (flags->files[0]))
    g_variant_dict_insert (request, "stdin", "b", TRUE);
  else if (flags->files)
    g_variant_dict_insert (request, "file", "^ay", flags->files[0]);
  return TRUE;
}

static void
add_rules (GVariantDict *request, const SfRules *rules)
{
  GVariantBuilder texts = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{ss}"));

  for (guint i = 0; i < rules->game->n_rules; i++)
    g_variant_builder_add (&texts, "{ss}", rules->game->rules[i].id, rules->values[i].text);
  g_variant_dict_insert_value (request, "rules", g_variant_builder_end (&texts));
}

/* Without a game, the last one that has the solver is as good a guess as any. */
static gboolean
add_solver (GVariantDict *request, const char *id, const SfGame **game, const SfRules *rules,
            GError **error)
{
  const SfSolver *solver;

  for (guint i = 0; !*game && sf_games[i]; i++) {
    if (sf_solver_find (sf_games[i], id, NULL) || !sf_games[i + 1])
      *game = sf_games[i];
  }

  solver = sf_solver_find (*game, id, error);
  if (!solver || (rules && !sf_solver_supports (solver, rules, error)))
    return FALSE;
  g_variant_dict_insert (request, "solver", "s", solver->id);
  return TRUE;
}

GVariant *
sf_launch_parse (char **arguments, gboolean *wants_version, GError **error)
{
  g_autoptr (SfRuleOptions) options = sf_rule_options_new ();
  g_autoptr (GVariantDict) request = g_variant_dict_new (NULL);
  g_autoptr (SfRules) rules = NULL;
  g_auto (Flags) flags = { 0 };
  const SfNamedProblem *named;
  const SfGame *game = NULL;
  SfMode mode = SF_MODE_EXPLORE;

  if (!read_flags (&flags, options, arguments, error) ||
      (flags.game && !(game = sf_games_find (flags.game, error))) ||
      !add_position (request, &flags, &game, error))
    return NULL;

  /* A position on the command line has the default rules, as it does for stoneflip-cli. */
  if (g_variant_dict_contains (request, "text") || sf_rule_options_get_game (options)) {
    game = game ? game : sf_rule_options_get_game (options);
    rules = sf_rule_options_get_rules (options, game, error);
    if (!rules)
      return NULL;
    add_rules (request, rules);
    if (sf_rule_options_get_problem (options, &named, NULL) && named)
      g_variant_dict_insert (request, "problem", "s", named->id);
  }
  if ((flags.solver && !add_solver (request, flags.solver, &game, rules, error)) ||
      (flags.mode && !sf_mode_parse (flags.mode, &mode, error)))
    return NULL;

  if (game)
    g_variant_dict_insert (request, "game", "s", game->id);
  if (flags.mode)
    g_variant_dict_insert (request, "mode", "s", sf_enum_to_id (SF_TYPE_MODE, mode));
  g_variant_dict_insert (request, "present", "b", flags.present);
  *wants_version = flags.version;
  return g_variant_ref_sink (g_variant_dict_end (request));
}

static void
set_rules (SfSession *session, GVariantIter *texts)
{
  g_autoptr (SfRules) rules = sf_rules_new (sf_session_get_game (session), NULL);
  const char *id;
  const char *text;

  while (rules && g_variant_iter_next (texts, "{&s&s}", &id, &text)) {
    g_autoptr (SfRules) before = rules;

    rules = sf_rules_with (before, id, text, NULL);
  }
  if (rules)
    sf_session_set_rules (session, rules);
}

static void
set_up_session (SfSession *session, GVariant *request)
{
  g_autoptr (GVariantIter) rules = NULL;
  const SfNamedProblem *named;
  const SfSolver *solver;
  const SfGame *game;
  const char *id;
  SfMode mode;

  if (g_variant_lookup (request, "game", "&s", &id) && (game = sf_games_find (id, NULL)))
    sf_session_set_game (session, game);
  if (g_variant_lookup (request, "rules", "a{ss}", &rules))
    set_rules (session, rules);
  if (g_variant_lookup (request, "problem", "&s", &id) &&
      (named = sf_named_problem_find (id, NULL)))
    sf_session_choose_problem (session, named);
  if (g_variant_lookup (request, "solver", "&s", &id) &&
      (solver = sf_solver_find (sf_session_get_game (session), id, NULL)))
    sf_session_set_solver (session, solver);
  if (g_variant_lookup (request, "mode", "&s", &id) && sf_enum_from_id (SF_TYPE_MODE, id, &mode))
    sf_session_set_mode (session, mode);
}

/* The file keeps its descriptor open for as long as anything may read it. */
static GFile *
get_file (GVariant *request, GApplicationCommandLine *command_line)
{
  g_autofree char *path = NULL;
  GInputStream *stream;
  gboolean from_stdin;
  GFile *file;

  if (g_variant_lookup (request, "file", "^ay", &path))
    return g_application_command_line_create_file_for_arg (command_line, path);
  if (!g_variant_lookup (request, "stdin", "b", &from_stdin) ||
      !(stream = g_application_command_line_get_stdin (command_line)))
    return NULL;

  path = g_strdup_printf ("/dev/fd/%d", g_unix_input_stream_get_fd (G_UNIX_INPUT_STREAM (stream)));
  file = g_file_new_for_path (path);
  g_object_set_data_full (G_OBJECT (file), "stream", stream, g_object_unref);
  return file;
}

void
sf_launch_run (GVariant *request, GApplicationCommandLine *command_line, SfWindow *window)
{
  SfSession *session = sf_window_get_session (window);
  g_autoptr (GFile) file = get_file (request, command_line);
  gboolean present = FALSE;
  const char *text = NULL;

  set_up_session (session, request);
  g_variant_lookup (request, "text", "&s", &text);
  if (file)
    sf_window_open_file (window, file);
  else if (text && strlen (text) <= SF_MAX_TEXT_BYTES && !strpbrk (text, "\r\n"))
    sf_editor_type (sf_session_get_current_editor (session), text);
  else if (text)
    sf_editor_load_text (sf_session_get_current_editor (session), text);

  gtk_window_present (GTK_WINDOW (window));
  g_variant_lookup (request, "present", "b", &present);
  g_object_set (session, "presenting", present, NULL);
}
