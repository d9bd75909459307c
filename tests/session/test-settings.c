#include "session/sf-session-settings.h"
#include "waiting.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

static GSettings *
open_settings (gconstpointer schema)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();

  return g_settings_new_full ((GSettingsSchema *) schema, backend, NULL);
}

static SfSession *
start_up (GSettings *settings, GError **error)
{
  SfSession *session = sf_session_new ();

  g_assert_cmpint (sf_session_settings_load (settings, session, error), ==, error == NULL);
  sf_session_settings_track (settings, session);
  return session;
}

static void
test_round_trip (gconstpointer schema)
{
  g_autoptr (GSettings) settings = open_settings (schema);
  g_autoptr (GRand) rand = start_random_test (1);

  for (int round = 0; round < 60; round++) {
    g_auto (SfProblem) problem = draw_problem (rand);
    g_autoptr (SfSession) before = start_up (settings, NULL);
    g_autoptr (SfSession) after = NULL;

    set_problem (before, &problem);
    g_object_set (before, "language", round % 2 ? "java" : "", NULL);
    after = start_up (settings, NULL);
    g_assert_true (sf_session_get_language (after) ==
                   (round % 2 ? sf_language_find ("java", NULL) : NULL));
    g_assert_true (sf_session_get_game (after) == problem.position->game);
    for (const SfGame *const *game = sf_games; *game; game++) {
      g_assert_true (
          sf_position_equal (sf_editor_get_position (sf_session_get_editor (after, *game)),
                             sf_editor_get_position (sf_session_get_editor (before, *game))));
      g_assert_true (sf_rules_equal (sf_session_get_rules (after, *game),
                                     sf_session_get_rules (before, *game)));
    }
    g_assert_false (sf_editor_can_undo (sf_session_get_current_editor (after)));
  }
}

static void
test_large_position_is_left_out (gconstpointer schema)
{
  g_autoptr (GSettings) settings = open_settings (schema);
  g_auto (SfProblem) small = parse_problem (STONES, "1 2");
  g_auto (SfProblem) large = make_problem (STONES, SF_MAX_TEXT_CELLS + 1);
  g_autoptr (SfSession) before = start_up (settings, NULL);
  g_autoptr (SfSession) after = NULL;

  set_problem (before, &small);
  set_problem (before, &large);
  after = start_up (settings, NULL);
  assert_position (sf_session_get_problem (after).position, "1, 2");
}

static void
check_damage (gconstpointer schema, const char *key, const char *damaged, const char *named)
{
  g_autoptr (GSettings) settings = open_settings (schema);
  g_autoptr (GVariant) stored = g_variant_parse (NULL, damaged, NULL, NULL, NULL);
  g_autoptr (GVariant) kept = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (SfSession) session = NULL;

  g_settings_set_string (settings, "game", "chess");
  g_settings_set_value (settings, "positions", g_variant_new_parsed ("{'flip': '+++'}"));
  g_settings_set_value (settings, "rules", g_variant_new_parsed ("{'stones.from': 'ends'}"));
  g_settings_set_value (settings, key, stored);
  session = start_up (settings, &error);
  g_assert_nonnull (strstr (error->message, named));
  assert_position (wait_for_solution (session)->problem.position, STONES->example);
  assert_position (sf_editor_get_position (sf_session_get_editor (session, FLIP)), "+++");
  g_assert_cmpstr (sf_session_get_rules (session, STONES)->values[1].text, ==, "ends");

  kept = g_settings_get_value (settings, key);
  g_assert_cmpvariant (kept, stored);
}

static void
test_damage (gconstpointer schema)
{
  check_damage (schema, "positions", "{'stones': '1 two 3', 'flip': '+++'}", "1 two 3");
  check_damage (schema, "rules", "{'stones.take': '0', 'stones.from': 'ends'}", "take");
}

/* Usage: test-settings SCHEMA-FOLDER SCHEMA-ID */
int
main (int argc, char **argv)
{
  g_autoptr (GSettingsSchemaSource) source = NULL;
  g_autoptr (GSettingsSchema) schema = NULL;

  g_test_init (&argc, &argv, NULL);
  source = g_settings_schema_source_new_from_directory (argv[1], NULL, FALSE, NULL);
  schema = g_settings_schema_source_lookup (source, argv[2], FALSE);
  g_test_add_data_func ("/settings/round-trip", schema, test_round_trip);
  g_test_add_data_func ("/settings/large-position-is-left-out", schema,
                        test_large_position_is_left_out);
  g_test_add_data_func ("/settings/damage", schema, test_damage);
  return g_test_run ();
}
