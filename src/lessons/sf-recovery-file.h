#pragma once

#include "lessons/sf-deck.h"

/* A copy of an unsaved lesson in the user's state folder. Whoever holds a stash holds a lock, which
 * the system lifts when the process dies: that is how an abandoned copy is told from one in use.
 *
 * These block, and may be called from any thread. A call that is cancelled before it has its turn
 * changes nothing, so an old copy never lands on a newer one. */
typedef struct SfRecoveryFile SfRecoveryFile;

/* Touches no file yet. */
SfRecoveryFile *sf_recovery_file_new (void);
SfRecoveryFile *sf_recovery_file_ref (SfRecoveryFile *self);
/* The last reference lifts the lock, and leaves the copy. */
void sf_recovery_file_unref (SfRecoveryFile *self);

/* `origin` is the lesson's own file, or NULL. */
gboolean sf_recovery_file_store (SfRecoveryFile *self, const SfDeck *deck, GFile *origin,
                                 GCancellable *cancellable, GError **error);
void sf_recovery_file_remove (SfRecoveryFile *self, GCancellable *cancellable);

/* Takes over an abandoned copy; NULL if none can be read. */
SfRecoveryFile *sf_recovery_file_claim (SfDeck **deck, GFile **origin, GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfRecoveryFile, sf_recovery_file_unref)
