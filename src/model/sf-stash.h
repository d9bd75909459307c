#pragma once

#include "model/sf-deck.h"

/* A copy of an unsaved lesson in the user's state folder. Whoever holds a stash holds a lock, which
 * the system lifts when the process dies: that is how an abandoned copy is told from one in use.
 *
 * These block, and may be called from any thread. A call that is cancelled before it has its turn
 * changes nothing, so an old copy never lands on a newer one. */
typedef struct SfStash SfStash;

/* Touches no file yet. */
SfStash *sf_stash_new (void);
SfStash *sf_stash_ref (SfStash *self);
/* The last reference lifts the lock, and leaves the copy. */
void sf_stash_unref (SfStash *self);

/* `origin` is the lesson's own file, or NULL. */
gboolean sf_stash_store (SfStash *self, const SfDeck *deck, GFile *origin,
                         GCancellable *cancellable, GError **error);
void sf_stash_remove (SfStash *self, GCancellable *cancellable);

/* Takes over an abandoned copy; NULL if none can be read. */
SfStash *sf_stash_claim (SfDeck **deck, GFile **origin, GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfStash, sf_stash_unref)
