#include "cli/sf-commands.h"
#include "cli/sf-random-flags.h"

#include <glib/gi18n.h>

#define DEFAULT_LENGTH 10

static void
run (SfInvocation *invocation, GError **error)
{
  g_auto (SfRandomFlags) flags = { NULL };
  g_autofree char *count_text = NULL;
  const GOptionEntry entries[] = {
    sf_value_flag ("count", &count_text, "N", _ ("Print this many positions, one to a line")),
    { NULL },
  };
  SfRandomOptions options = { .length = DEFAULT_LENGTH };
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (GRand) rand = NULL;
  gint64 count = 1;
  guint64 seed;

  if (!sf_random_flags_parse (&flags, invocation, entries, error) ||
      !sf_random_flags_apply (&flags, invocation->game, &options, &seed, error) ||
      !sf_parse_integer ("--count", count_text, 1, &count, error))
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
  .run = run,
};
