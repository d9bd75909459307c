#include "lessons/sf-deck.h"

SfDeck *
sf_deck_new (const char *title)
{
  SfDeck *self = g_atomic_rc_box_new0 (SfDeck);

  self->title = g_strdup (title);
  self->slides = g_ptr_array_new_with_free_func ((GDestroyNotify) sf_slide_unref);
  return self;
}

SfDeck *
sf_deck_copy (const SfDeck *self)
{
  SfDeck *copy = sf_deck_new (self->title);

  copy->comments = self->comments ? g_ptr_array_ref (self->comments) : NULL;
  for (guint i = 0; i < self->slides->len; i++)
    g_ptr_array_add (copy->slides, sf_slide_ref (sf_deck_get_slide (self, i)));
  return copy;
}

SfDeck *
sf_deck_ref (SfDeck *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_deck (gpointer data)
{
  SfDeck *self = data;

  g_free (self->title);
  g_clear_pointer (&self->comments, g_ptr_array_unref);
  g_ptr_array_unref (self->slides);
}

void
sf_deck_unref (SfDeck *self)
{
  g_atomic_rc_box_release_full (self, clear_deck);
}
