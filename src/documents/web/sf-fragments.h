#pragma once

/* Stores many similar texts in little room, by hash consing: a fragment is a line, or a list of
 * other fragments, and is stored once however often it occurs. */

#include <json-glib/json-glib.h>

typedef struct SfFragments SfFragments;

SfFragments *sf_fragments_new (void);
void sf_fragments_free (SfFragments *self);

/* Returns the index of the fragment that spells all of `text`. */
guint sf_fragments_add (SfFragments *self, const char *text);
/* By index: a string for a line, and an array of indices for a list. */
JsonArray *sf_fragments_get_array (const SfFragments *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfFragments, sf_fragments_free)
