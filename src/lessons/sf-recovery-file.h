#pragma once

/* The recovery copy of an unsaved lesson, in the user's state folder. Its owner holds a lock, which
 * the system lifts when the process dies: that is how an abandoned copy is told from one in use. */

#include "lessons/sf-deck.h"

/* The calls block, and may come from any thread. One that is cancelled before it has its turn
 * changes nothing, so an old copy never lands on a newer one. */
typedef struct SfRecoveryFile SfRecoveryFile;

/* A copy, and what it holds. */
typedef struct {
  SfRecoveryFile *file;
  SfDeck *deck;
  GFile *origin; /* the lesson's own file, or NULL */
  char *etag;    /* that the origin had; if that is unknown, one that no file has */
} SfRecovery;

/* Without a `file` it gets a new one, which is not touched yet. */
SfRecovery *sf_recovery_new (SfRecoveryFile *file, SfDeck *deck, GFile *origin, const char *etag);
/* The last one with its file lifts the lock, and leaves the copy. */
void sf_recovery_free (SfRecovery *self);

/* Without a deck, it removes the copy. */
gboolean sf_recovery_store (const SfRecovery *data, GCancellable *cancellable, GError **error);

/* Takes over an abandoned copy of `origin`, or for NULL of any lesson. NULL without an error if
 * there is none. A copy that cannot be read is renamed, so that it fails only once. */
SfRecovery *sf_recovery_claim (GFile *origin, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfRecovery, sf_recovery_free)
