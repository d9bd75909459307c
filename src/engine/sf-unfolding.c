#include "engine/sf-unfolding.h"

#include "base/sf-error.h"

#include <glib/gi18n.h>

#define FOLDED "folded"
#define PAGE "page "

struct SfUnfolding {
  GHashTable *pages; /* from the text of a variation to its page */
};

static SfUnfolding *
unfolding_new (void)
{
  SfUnfolding *self = g_atomic_rc_box_new (SfUnfolding);

  self->pages = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

static void
set_page (SfUnfolding *self, const SfVariation *variation, int page)
{
  g_hash_table_insert (self->pages, sf_variation_to_string (variation), GINT_TO_POINTER (page));
}

static void
copy_entry (gpointer variation, gpointer page, gpointer pages)
{
  g_hash_table_insert (pages, g_strdup (variation), page);
}

SfUnfolding *
sf_unfolding_with (SfUnfolding *self, const SfVariation *variation, int page)
{
  SfUnfolding *changed = unfolding_new ();

  if (self)
    g_hash_table_foreach (self->pages, copy_entry, changed->pages);
  set_page (changed, variation, page);
  return changed;
}

SfUnfolding *
sf_unfolding_ref (SfUnfolding *self)
{
  return self ? g_atomic_rc_box_acquire (self) : NULL;
}

static void
clear_unfolding (gpointer data)
{
  SfUnfolding *self = data;

  g_hash_table_unref (self->pages);
}

void
sf_unfolding_unref (SfUnfolding *self)
{
  if (self)
    g_atomic_rc_box_release_full (self, clear_unfolding);
}

gboolean
sf_unfolding_lookup (SfUnfolding *self, const SfVariation *variation, int *page)
{
  g_autofree char *name = self ? sf_variation_to_string (variation) : NULL;
  gpointer found;

  if (!self || !g_hash_table_lookup_extended (self->pages, name, NULL, &found))
    return FALSE;
  *page = GPOINTER_TO_INT (found);
  return TRUE;
}

static void
add_entry (gpointer variation, gpointer data, gpointer entries)
{
  int page = GPOINTER_TO_INT (data);

  g_ptr_array_add (entries, page == SF_PAGE_FOLDED
                                ? g_strconcat (variation, ": " FOLDED, NULL)
                                : g_strdup_printf ("%s: " PAGE "%d", (char *) variation, page + 1));
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GStrv
sf_unfolding_to_strv (SfUnfolding *self)
{
  GPtrArray *entries = g_ptr_array_new ();

  if (self)
    g_hash_table_foreach (self->pages, add_entry, entries);
  g_ptr_array_sort (entries, compare_entries);
  g_ptr_array_add (entries, NULL);
  return (GStrv) g_ptr_array_free (entries, FALSE);
}

static gboolean
parse_entry (SfUnfolding *self, const char *entry)
{
  g_auto (GStrv) parts = g_strsplit (entry, ":", 2);
  g_autoptr (SfVariation) variation =
      parts[0] && parts[1] ? sf_variation_parse (g_strstrip (parts[0])) : NULL;
  guint64 number = 0;

  if (!variation)
    return FALSE;

  g_strstrip (parts[1]);
  if (!g_str_equal (parts[1], FOLDED) &&
      !(g_str_has_prefix (parts[1], PAGE) &&
        g_ascii_string_to_unsigned (parts[1] + strlen (PAGE), 10, 1, G_MAXINT, &number, NULL)))
    return FALSE;

  set_page (self, variation, (int) number - 1);
  return TRUE;
}

SfUnfolding *
sf_unfolding_parse (const char *const *entries, GError **error)
{
  g_autoptr (SfUnfolding) self = unfolding_new ();

  for (; *entries; entries++) {
    if (!parse_entry (self, *entries)) {
      g_set_error (
          error, SF_ERROR, SF_ERROR_INPUT,
          _ ("“%s” names no node of the tree. Write it like “0+2: page 1” or “0+2: folded”."),
          *entries);
      return NULL;
    }
  }
  return g_steal_pointer (&self);
}
