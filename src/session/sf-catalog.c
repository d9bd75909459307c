#include "session/sf-catalog.h"

#include <glib/gi18n.h>

static void
clear_entry (gpointer entry)
{
  sf_rules_unref (((SfCatalogEntry *) entry)->rules);
}

const SfNamedProblem *
sf_catalog_find_problem (const SfRules *rules)
{
  const SfPreset *preset = sf_rules_find_preset (rules);

  for (const SfNamedProblem *named = sf_named_problems; named->id; named++) {
    if ((!preset || g_ascii_strcasecmp (preset->name, named->title) == 0) &&
        sf_named_problem_has_rules (named, rules))
      return named;
  }
  return NULL;
}

static gboolean
is_listed (GArray *entries, const SfNamedProblem *named)
{
  for (guint i = 0; i < entries->len; i++) {
    if (g_array_index (entries, SfCatalogEntry, i).named == named)
      return TRUE;
  }
  return FALSE;
}

static void
add_preset (GArray *entries, const SfGame *game, const SfPreset *preset)
{
  SfRules *rules = sf_rules_new (game, preset);
  const SfNamedProblem *named = sf_catalog_find_problem (rules);
  SfCatalogEntry entry = { named ? named->title : _ (preset->name), named, rules };

  if (named && is_listed (entries, named))
    clear_entry (&entry);
  else
    g_array_append_val (entries, entry);
}

GArray *
sf_catalog_get_entries (const SfGame *game)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (SfCatalogEntry));

  g_array_set_clear_func (entries, clear_entry);
  add_preset (entries, game, game->presets);
  for (const SfNamedProblem *named = sf_named_problems; named->id; named++) {
    if (sf_named_problem_get_game (named) == game && !is_listed (entries, named)) {
      SfCatalogEntry entry = { named->title, named, sf_named_problem_new_rules (named) };

      g_array_append_val (entries, entry);
    }
  }
  for (const SfPreset *preset = game->presets + 1; preset->name; preset++)
    add_preset (entries, game, preset);
  return entries;
}

SfSearchMatch
sf_catalog_entry_match (const SfCatalogEntry *self, const char *query)
{
  const SfNamedProblem *named = self->named;
  g_autofree char *wanted = g_strstrip (g_utf8_casefold (query, -1));
  g_autofree char *title = g_utf8_casefold (self->title, -1);
  g_autofree char *text =
      g_strjoin (" ", title, _ (self->rules->game->name), named ? named->id : NULL,
                 named ? named->judge : NULL, named ? named->method : NULL, NULL);

  if (g_str_equal (wanted, title) || (named && g_strcmp0 (wanted, named->number) == 0))
    return SF_MATCHES_EXACTLY;
  /* The second is for languages without spaces between words. */
  if (g_str_match_string (wanted, text, TRUE) || strstr (title, wanted))
    return SF_MATCHES_IN_PART;
  return SF_MATCHES_NOT;
}
