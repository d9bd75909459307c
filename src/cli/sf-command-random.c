#include "cli/sf-invocation.h"

#include <glib/gi18n.h>

#define DEFAULT_LENGTH 10

static const SfFlag random_flags[] = {
  { "--count", "N", N_ ("Print this many positions, one to a line") },
  { NULL },
};

static void
run (SfInvocation *invocation, GError **error)
{
  SfRandomOptions options;
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (GRand) rand = NULL;
  gint64 count = 1;
  guint64 seed;

  if (!sf_invocation_choose_game (invocation, error) ||
      !sf_invocation_get_random (invocation, DEFAULT_LENGTH, &options, &seed, error) ||
      !sf_flags_get_integer (invocation->flags, "--count", 1, &count, error))
    return;

  rand = sf_random_new (seed);
  for (gint64 i = 0; i < count && !sf_console_is_broken (); i++) {
    g_autoptr (SfPosition) position =
        sf_random_position (invocation->rules, &options, rand, budget, error);
    g_autofree char *text = position ? sf_position_format (position) : NULL;

    if (!position)
      return;
    sf_console_print_data (text);
  }
}

const SfCommand sf_random_command = {
  .name = "random",
  .parameters = N_ ("GAME [OPTION…]"),
  .summary = N_ ("Print random positions of a chosen kind"),
  .flags = random_flags,
  .input = SF_INPUT_RANDOM,
  .run = run,
};
