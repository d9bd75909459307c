#include "cli/sf-random-flags.h"

#include "base/sf-enum.h"
#include "base/sf-error.h"
#include "input/sf-decode.h"

#include <glib/gi18n.h>

gboolean
sf_random_flags_parse (SfRandomFlags *self, SfInvocation *invocation, const GOptionEntry *entries,
                       GError **error)
{
  g_autoptr (GArray) all = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));
  g_autofree char *filters = sf_enum_list_ids (SF_TYPE_POSITION_FILTER, "|");
  const GOptionEntry shared[] = {
    sf_value_flag ("length", &self->length, "N", _ ("The length of each position")),
    sf_value_flag ("min", &self->min, "N", _ ("The lowest value of a stone, -9 by default")),
    sf_value_flag ("max", &self->max, "N", _ ("The highest value of a stone, 9 by default")),
    sf_value_flag ("such-that", &self->such_that, filters, _ ("Only positions of this kind")),
    sf_value_flag ("seed", &self->seed, "N", _ ("The same seed gives the same positions")),
  };

  for (; entries->long_name; entries++)
    g_array_append_vals (all, entries, 1);
  g_array_append_vals (all, shared, G_N_ELEMENTS (shared));
  return sf_invocation_parse (invocation, (GOptionEntry *) all->data, error) &&
         sf_invocation_choose_game (invocation, error);
}

gboolean
sf_random_flags_apply (const SfRandomFlags *self, const SfGame *game, SfRandomOptions *options,
                       guint64 *seed, GError **error)
{
  g_autofree char *filter = sf_decode_string (self->such_that ? self->such_that : "any");
  gint64 length = (gint64) options->length;
  gint64 given_seed = g_random_int_range (1, SF_LARGEST_DRAWN_SEED);

  if ((self->min || self->max) && !game->notation->random_range) {
    g_set_error_literal (error, SF_ERROR, SF_ERROR_USAGE,
                         _ ("Only positions made of numbers have a range of values."));
    return FALSE;
  }

  options->low = sf_random_get_defaults (game).low;
  options->high = sf_random_get_defaults (game).high;
  if (!sf_parse_integer ("--length", self->length, 0, &length, error) ||
      !sf_parse_integer ("--min", self->min, G_MININT64, &options->low, error) ||
      !sf_parse_integer ("--max", self->max, G_MININT64, &options->high, error) ||
      !sf_parse_integer ("--seed", self->seed, 0, &given_seed, error))
    return FALSE;
  options->length = (gsize) MIN (length, G_MAXINT32);
  *seed = (guint64) given_seed;
  return sf_position_filter_parse (filter, &options->filter, error);
}

void
sf_random_flags_clear (SfRandomFlags *self)
{
  g_free (self->length);
  g_free (self->min);
  g_free (self->max);
  g_free (self->such_that);
  g_free (self->seed);
}
