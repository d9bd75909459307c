#pragma once

/* What a lesson holds at one moment: its title and its slides. */

#include "session/sf-slide.h"

#define SF_MAX_SLIDES 1000
/* In characters. */
#define SF_MAX_TITLE_LENGTH 200
#define SF_MAX_NOTE_LENGTH 2000

/* Immutable once it is shared. */
typedef struct {
  char *title;
  GPtrArray *slides;   /* SfSlide */
  GPtrArray *comments; /* of the file's first heading; NULL for none */
} SfDeck;

SfDeck *sf_deck_new (const char *title);
/* The copy shares the slides. */
SfDeck *sf_deck_copy (const SfDeck *self);
SfDeck *sf_deck_ref (SfDeck *self);
void sf_deck_unref (SfDeck *self);

static inline SfSlide *
sf_deck_get_slide (const SfDeck *self, guint index)
{
  return g_ptr_array_index (self->slides, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfDeck, sf_deck_unref)
