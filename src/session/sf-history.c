#include "session/sf-history.h"

/* The oldest entries go once the positions together take more than this. */
#define MAX_BYTES ((gsize) 1 << 30)

typedef struct {
  SfPosition *position;
  char *text;
} Entry;

struct SfHistory {
  GArray *entries;
  guint cursor;
};

static Entry *
entry_at (const SfHistory *self, guint index)
{
  return &g_array_index (self->entries, Entry, index);
}

static void
clear_entry (gpointer data)
{
  Entry *entry = data;

  sf_position_unref (entry->position);
  g_free (entry->text);
}

static char *
format_if_short (const SfPosition *position)
{
  g_autofree char *text =
      position->length <= SF_MAX_TEXT_CELLS ? position->game->format (position) : NULL;

  return text && strlen (text) <= SF_MAX_TEXT_BYTES ? g_steal_pointer (&text) : NULL;
}

SfHistory *
sf_history_new (SfPosition *position)
{
  SfHistory *self = g_new0 (SfHistory, 1);

  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, clear_entry);
  sf_history_push (self, position, NULL, TRUE);
  return self;
}

void
sf_history_free (SfHistory *self)
{
  g_array_unref (self->entries);
  g_free (self);
}

void
sf_history_push (SfHistory *self, SfPosition *position, const char *typed, gboolean amend)
{
  Entry entry = { sf_position_ref (position),
                  typed ? g_strdup (typed) : format_if_short (position) };
  gsize bytes = 0;
  guint oldest;

  g_array_set_size (self->entries, amend ? self->cursor : self->cursor + 1);
  g_array_append_val (self->entries, entry);

  for (oldest = self->entries->len - 1; oldest > 0 && bytes <= MAX_BYTES; oldest--)
    bytes += entry_at (self, oldest)->position->n_bytes;
  g_array_remove_range (self->entries, 0, oldest);
  self->cursor = self->entries->len - 1;
}

gboolean
sf_history_can_move (const SfHistory *self, int by)
{
  gint64 target = (gint64) self->cursor + by;

  return target >= 0 && target < self->entries->len;
}

void
sf_history_move (SfHistory *self, int by)
{
  if (sf_history_can_move (self, by))
    self->cursor += by;
}

SfPosition *
sf_history_get_position (const SfHistory *self)
{
  return entry_at (self, self->cursor)->position;
}

const char *
sf_history_get_text (const SfHistory *self)
{
  return entry_at (self, self->cursor)->text;
}
