#include "session/sf-session-settings.h"

#include "base/sf-error.h"
#include "game/sf-read.h"
#include "games/sf-games.h"

#include <glib/gi18n.h>

#define QUOTED_CHARACTERS 60

/* The keys are dictionaries of strings: "positions" and "problems" by game, and "rules" by game
 * and rule. */
static char *
name_rule (const SfGame *game, guint rule)
{
  return g_strconcat (game->id, ".", game->rules[rule].id, NULL);
}

static gboolean
load_position (GVariant *positions, SfEditor *editor, GError **error)
{
  const SfGame *game = sf_editor_get_game (editor);
  g_autoptr (SfPosition) position = NULL;
  g_autofree char *quoted = NULL;
  const char *text;

  if (!g_variant_lookup (positions, game->id, "&s", &text))
    return TRUE;

  position = sf_read_text (game, text, strlen (text), NULL, NULL, NULL, NULL);
  if (position) {
    sf_editor_reset (editor, position);
    return TRUE;
  }

  quoted = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), QUOTED_CHARACTERS));
  g_set_error (error, SF_ERROR, SF_ERROR_INPUT,
               _ ("The saved position “%s” is damaged, so an example stands in for it."), quoted);
  return FALSE;
}

static gboolean
load_rule (GVariant *saved, SfSession *session, const SfGame *game, guint rule, GError **error)
{
  g_autofree char *name = name_rule (game, rule);
  g_autoptr (SfRules) rules = NULL;
  const char *text;

  if (!g_variant_lookup (saved, name, "&s", &text))
    return TRUE;

  rules = sf_rules_with (sf_session_get_rules (session, game), game->rules[rule].id, text, NULL);
  if (rules)
    sf_session_set_rules (session, rules);
  else
    g_set_error (error, SF_ERROR, SF_ERROR_INPUT,
                 _ ("The saved rule “%s” is damaged, so its default stands in for it."),
                 game->rules[rule].id);
  return rules != NULL;
}

/* The rules go first: an older program may have changed them, and left the problem. */
static void
load_problem (GVariant *problems, SfSession *session, const SfGame *game)
{
  const SfNamedProblem *named;
  const char *id;

  if (g_variant_lookup (problems, game->id, "&s", &id) &&
      (named = sf_named_problem_find (id, NULL)) &&
      sf_named_problem_has_rules (named, sf_session_get_rules (session, game)))
    sf_session_choose_problem (session, named);
}

gboolean
sf_session_settings_load (GSettings *settings, SfSession *session, GError **error)
{
  g_autoptr (GVariant) positions = g_settings_get_value (settings, "positions");
  g_autoptr (GVariant) rules = g_settings_get_value (settings, "rules");
  g_autoptr (GVariant) problems = g_settings_get_value (settings, "problems");
  g_autofree char *last_game = g_settings_get_string (settings, "game");
  g_autofree char *language = g_settings_get_string (settings, "language");
  gboolean whole = TRUE;

  for (const SfGame *const *game = sf_games; *game; game++) {
    whole &=
        load_position (positions, sf_session_get_editor (session, *game), whole ? error : NULL);
    for (guint rule = 0; rule < (*game)->n_rules; rule++)
      whole &= load_rule (rules, session, *game, rule, whole ? error : NULL);
    load_problem (problems, session, *game);
  }
  g_object_set (session, "game", last_game, "language", language, NULL);
  return whole;
}

static void
store_entry (GSettings *settings, const char *key, const char *name, const char *text)
{
  g_autoptr (GVariant) old = g_settings_get_value (settings, key);
  g_autoptr (GVariant) new = NULL;
  GVariantBuilder builder;
  GVariantIter iter;
  const char *other_name;
  const char *other_text;

  if (g_variant_lookup (old, name, "&s", &other_text) && g_str_equal (text, other_text))
    return;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{ss}"));
  g_variant_iter_init (&iter, old);
  while (g_variant_iter_next (&iter, "{&s&s}", &other_name, &other_text)) {
    if (!g_str_equal (other_name, name))
      g_variant_builder_add (&builder, "{ss}", other_name, other_text);
  }
  g_variant_builder_add (&builder, "{ss}", name, text);
  new = g_variant_ref_sink (g_variant_builder_end (&builder));
  g_settings_set_value (settings, key, new);
}

static void
position_changed_cb (GSettings *settings, SfEditor *editor)
{
  SfPosition *position = sf_editor_get_position (editor);

  if (position->length <= SF_MAX_TEXT_CELLS) {
    g_autofree char *text = sf_position_format (position);

    store_entry (settings, "positions", position->game->id, text);
  }
}

static void
problem_changed_cb (GSettings *settings, SfSession *session)
{
  const SfRules *rules = sf_session_get_problem (session).rules;
  const SfNamedProblem *chosen = sf_session_get_chosen_problem (session, rules->game);
  g_autofree char *last_game = g_settings_get_string (settings, "game");

  if (!g_str_equal (last_game, rules->game->id))
    g_settings_set_string (settings, "game", rules->game->id);

  for (guint rule = 0; rule < rules->game->n_rules; rule++) {
    g_autofree char *name = name_rule (rules->game, rule);

    store_entry (settings, "rules", name, rules->values[rule].text);
  }
  store_entry (settings, "problems", rules->game->id, chosen ? chosen->id : "");
}

static void
language_changed_cb (GSettings *settings, GParamSpec *pspec, SfSession *session)
{
  const SfLanguage *language = sf_session_get_language (session);

  g_settings_set_string (settings, "language", language ? language->id : "");
}

void
sf_session_settings_track (GSettings *settings, SfSession *session)
{
  for (const SfGame *const *game = sf_games; *game; game++)
    sf_listen (sf_session_get_editor (session, *game), "position-changed", position_changed_cb,
               settings);
  sf_listen (session, "problem-changed", problem_changed_cb, settings);
  sf_listen (session, "notify::language", language_changed_cb, settings);
}

void
sf_session_settings_untrack (GSettings *settings, SfSession *session)
{
  for (const SfGame *const *game = sf_games; *game; game++)
    g_signal_handlers_disconnect_by_data (sf_session_get_editor (session, *game), settings);
  g_signal_handlers_disconnect_by_data (session, settings);
}
