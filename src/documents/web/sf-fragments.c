#include "documents/web/sf-fragments.h"

#include "base/sf-hash.h"

/* The mean length of a list. Shorter ones are shared more often, and take more levels. */
#define LIST_LENGTH 4

struct SfFragments {
  JsonArray *array;
  GHashTable *lines; /* text to index */
  GHashTable *lists; /* GBytes of indices to index */
};

SfFragments *
sf_fragments_new (void)
{
  SfFragments *self = g_new (SfFragments, 1);

  self->array = json_array_new ();
  self->lines = g_hash_table_new (g_str_hash, g_str_equal);
  self->lists =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  return self;
}

void
sf_fragments_free (SfFragments *self)
{
  g_hash_table_unref (self->lines);
  g_hash_table_unref (self->lists);
  json_array_unref (self->array);
  g_free (self);
}

static guint
add_line (SfFragments *self, const char *line)
{
  guint index = json_array_get_length (self->array);
  gpointer known;

  if (g_hash_table_lookup_extended (self->lines, line, NULL, &known))
    return GPOINTER_TO_UINT (known);
  json_array_add_string_element (self->array, line);
  g_hash_table_insert (self->lines, (char *) json_array_get_string_element (self->array, index),
                       GUINT_TO_POINTER (index));
  return index;
}

static guint
add_list (SfFragments *self, const guint *items, guint n_items)
{
  g_autoptr (GBytes) key = g_bytes_new (items, n_items * sizeof *items);
  guint index = json_array_get_length (self->array);
  JsonArray *list;
  gpointer known;

  if (n_items == 1)
    return items[0];
  if (g_hash_table_lookup_extended (self->lists, key, NULL, &known))
    return GPOINTER_TO_UINT (known);

  list = json_array_sized_new (n_items);
  for (guint i = 0; i < n_items; i++)
    json_array_add_int_element (list, items[i]);
  json_array_add_array_element (self->array, list);
  g_hash_table_insert (self->lists, g_steal_pointer (&key), GUINT_TO_POINTER (index));
  return index;
}

/* The items themselves decide where a list ends, so a change in one place leaves the other lists
 * as they were. Returns how many lists there are, whose indices replace the items. */
static guint
group (SfFragments *self, guint *items, guint n_items)
{
  guint n_lists = 0;

  for (guint start = 0, end = 1; end <= n_items; end++) {
    if (end == n_items || (end - start > 1 && sf_hash_word (items[end - 1]) % LIST_LENGTH == 0)) {
      items[n_lists++] = add_list (self, items + start, end - start);
      start = end;
    }
  }
  return n_lists;
}

guint
sf_fragments_add (SfFragments *self, const char *text)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (guint));

  do {
    gsize length = strcspn (text, "\n");
    g_autofree char *line = g_strndup (text, length + (text[length] == '\n'));

    g_array_append_vals (items, &(guint){ add_line (self, line) }, 1);
    text += strlen (line);
  } while (*text);

  while (items->len > 1)
    g_array_set_size (items, group (self, (guint *) items->data, items->len));
  return g_array_index (items, guint, 0);
}

JsonArray *
sf_fragments_get_array (const SfFragments *self)
{
  return self->array;
}
