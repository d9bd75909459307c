#include "lessons/sf-deck.h"

#include "base/sf-shared.h"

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

static void
clear_deck (SfDeck *self)
{
  g_free (self->title);
  g_clear_pointer (&self->comments, g_ptr_array_unref);
  g_ptr_array_unref (self->slides);
}

SF_DEFINE_SHARED_TYPE (SfDeck, sf_deck, clear_deck)
