#pragma once

/* Undo and redo for a document whose revisions are immutable: a list of them and a cursor. */

#include <glib.h>

typedef struct SfUndoStack SfUndoStack;

/* Every revision has a size, in a unit that the caller picks. The oldest are dropped while the
 * sizes add up to more than `max_size`, but the last edit can always be undone. */
SfUndoStack *sf_undo_stack_new (GDestroyNotify free_revision, gsize max_size);
void sf_undo_stack_free (SfUndoStack *self);

/* Both take over `revision`, make it the current one and drop what could be redone. Amending
 * replaces the current revision, so that a run of typing is undone as one edit. */
void sf_undo_stack_push (SfUndoStack *self, gpointer revision, gsize size);
void sf_undo_stack_amend (SfUndoStack *self, gpointer revision, gsize size);
void sf_undo_stack_clear (SfUndoStack *self);

/* NULL until the first revision is pushed. */
gpointer sf_undo_stack_get_current (const SfUndoStack *self);

gboolean sf_undo_stack_can_undo (const SfUndoStack *self);
gboolean sf_undo_stack_can_redo (const SfUndoStack *self);
/* These return whether there was anything to undo or redo. */
gboolean sf_undo_stack_undo (SfUndoStack *self);
gboolean sf_undo_stack_redo (SfUndoStack *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfUndoStack, sf_undo_stack_free)
