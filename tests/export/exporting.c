#include "exporting.h"

#include "engine/sf-random.h"
#include "game/sf-read.h"
#include "games/sf-games.h"

SfRules *
make_rules (const char *game, const char *rule)
{
  g_autoptr (SfRules) rules = sf_rules_new (sf_games_find (game, NULL), NULL);
  g_auto (GStrv) parts = rule ? g_strsplit (rule, "=", 2) : NULL;

  return rule ? sf_rules_with (rules, parts[0], parts[1], NULL) : g_steal_pointer (&rules);
}

SfSlide *
make_slide (const char *game, const char *rule, const char *position)
{
  g_autoptr (SfRules) rules = make_rules (game, rule);
  g_autoptr (GError) error = NULL;
  g_autoptr (SfPosition) read =
      sf_read_text (rules->game, position, strlen (position), NULL, NULL, NULL, &error);

  g_assert_no_error (error);
  return sf_slide_new (&(SfProblem){ read, rules });
}

void
choose_solver (SfSlide *slide, const char *id)
{
  slide->solver = sf_solver_find (slide->problem.rules->game, id, NULL);
  g_assert_nonnull (slide->solver);
}

typedef struct {
  void (*test) (SfRules *rules);
  const SfGame *game;
  const SfPreset *preset;
} PresetTest;

static void
run_with_preset (gconstpointer data)
{
  const PresetTest *self = data;
  g_autoptr (SfRules) rules = sf_rules_new (self->game, self->preset);

  g_test_message ("%s", self->preset->name);
  self->test (rules);
}

void
add_for_each_preset (const char *path, void (*test) (SfRules *rules))
{
  for (const SfGame *const *game = sf_games; *game; game++) {
    for (guint i = 0; (*game)->presets[i].name; i++) {
      g_autofree char *name = g_strdup_printf ("%s/%s/%u", path, (*game)->id, i);
      PresetTest data = { test, *game, &(*game)->presets[i] };

      g_test_add_data_func_full (name, g_memdup2 (&data, sizeof data), run_with_preset, g_free);
    }
  }
}

SfSlide *
draw_slide (SfRules *rules, gsize length)
{
  g_autoptr (GRand) rand = sf_random_new ((guint32) g_test_rand_int ());
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  SfRandomOptions options = { length, sf_random_get_defaults (rules->game).low,
                              sf_random_get_defaults (rules->game).high };
  g_autoptr (SfPosition) position = NULL;
  g_autofree char *text = NULL;

  /* Recursion on larger heaps outgrows a figure, and a replay's pages. */
  if (g_str_equal (rules->game->id, "heaps"))
    options.high = length > 1 ? 2 : 4;
  position = sf_random_position (rules, &options, rand, budget, NULL);
  text = sf_position_format (position);

  g_test_message ("Position: %s", text);
  return sf_slide_new (&(SfProblem){ position, rules });
}

gboolean
need_program (const char *name)
{
  g_autofree char *path = g_find_program_in_path (name);

  if (!path)
    g_test_skip_printf ("%s is not installed", name);
  return path != NULL;
}

char *
consume (GBytes *bytes, const char *script)
{
  g_autofree char *whole = g_strconcat ("set -e; folder=$(mktemp -d); cd \"$folder\";"
                                        "trap 'rm -r \"$folder\"' EXIT; cat >in;",
                                        script, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) out = NULL;
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error,
                        "/bin/sh", "-c", whole, NULL);

  g_assert_no_error (error);
  g_subprocess_communicate (process, bytes, NULL, &out, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_successful (process));
  return g_strndup (g_bytes_get_data (out, NULL), g_bytes_get_size (out));
}

char *
read_pdf (GBytes *pdf)
{
  g_assert_nonnull (pdf);
  return consume (pdf, "pdftotext -layout in - 2>&1");
}

guint
count_matches (const char *text, const char *part)
{
  guint count = 0;

  for (; (text = strstr (text, part)); text++)
    count++;
  return count;
}
