#pragma once

/* The recovery copy of an unsaved lesson, in the user's state folder. Its owner holds a lock, which
 * the system lifts when the process dies: that is how an abandoned copy is told from one in use. */

#include "lessons/sf-deck.h"

/* The calls block, and may come from any thread. One that is cancelled before it has its turn
 * changes nothing, so an old copy never lands on a newer one. */
typedef struct SfRecoveryFile SfRecoveryFile;

/* What a copy holds. */
typedef struct {
  SfDeck *deck;
  GFile *origin; /* the lesson's own file, or NULL */
  char *etag;    /* that the origin had; if that is unknown, one that no file has */
} SfRecoveryData;

void sf_recovery_data_clear (SfRecoveryData *self);

/* Touches no file yet. */
SfRecoveryFile *sf_recovery_file_new (void);
SfRecoveryFile *sf_recovery_file_ref (SfRecoveryFile *self);
/* The last reference lifts the lock, and leaves the copy. */
void sf_recovery_file_unref (SfRecoveryFile *self);

/* Without a deck, it removes the copy. */
gboolean sf_recovery_file_store (SfRecoveryFile *self, const SfRecoveryData *data,
                                 GCancellable *cancellable, GError **error);

/* Takes over an abandoned copy of `origin`, or for NULL of any lesson. NULL without an error if
 * there is none. A copy that cannot be read is renamed, so that it fails only once. */
SfRecoveryFile *sf_recovery_file_claim (GFile *origin, SfRecoveryData *data,
                                        GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfRecoveryFile, sf_recovery_file_unref)
