#include "base/sf-undo-stack.h"

typedef struct {
  gpointer revision;
  gsize size;
} Entry;

struct SfUndoStack {
  GDestroyNotify free_revision;
  gsize max_size;
  gsize size;
  GQueue done;   /* Entry; the tail is the current revision */
  GQueue undone; /* Entry; the tail is the next to redo */
};

SfUndoStack *
sf_undo_stack_new (GDestroyNotify free_revision, gsize max_size)
{
  SfUndoStack *self = g_new0 (SfUndoStack, 1);

  self->free_revision = free_revision;
  self->max_size = max_size;
  return self;
}

static void
drop_oldest (SfUndoStack *self, GQueue *entries)
{
  g_autofree Entry *entry = g_queue_pop_head (entries);

  self->size -= entry->size;
  self->free_revision (entry->revision);
}

static void
drop_all (SfUndoStack *self, GQueue *entries)
{
  while (entries->length > 0)
    drop_oldest (self, entries);
}

void
sf_undo_stack_clear (SfUndoStack *self)
{
  drop_all (self, &self->undone);
  drop_all (self, &self->done);
}

void
sf_undo_stack_free (SfUndoStack *self)
{
  sf_undo_stack_clear (self);
  g_free (self);
}

void
sf_undo_stack_push (SfUndoStack *self, gpointer revision, gsize size)
{
  drop_all (self, &self->undone);
  g_queue_push_tail (&self->done, g_memdup2 (&(Entry){ revision, size }, sizeof (Entry)));
  self->size += size;
  while (self->size > self->max_size && self->done.length > 2)
    drop_oldest (self, &self->done);
}

void
sf_undo_stack_amend (SfUndoStack *self, gpointer revision, gsize size)
{
  if (self->done.length > 0)
    g_queue_push_tail (&self->undone, g_queue_pop_tail (&self->done));
  sf_undo_stack_push (self, revision, size);
}

gpointer
sf_undo_stack_get_current (const SfUndoStack *self)
{
  return self->done.tail ? ((Entry *) self->done.tail->data)->revision : NULL;
}

gboolean
sf_undo_stack_can_undo (const SfUndoStack *self)
{
  return self->done.length > 1;
}

gboolean
sf_undo_stack_can_redo (const SfUndoStack *self)
{
  return self->undone.length > 0;
}

gboolean
sf_undo_stack_undo (SfUndoStack *self)
{
  if (!sf_undo_stack_can_undo (self))
    return FALSE;
  g_queue_push_tail (&self->undone, g_queue_pop_tail (&self->done));
  return TRUE;
}

gboolean
sf_undo_stack_redo (SfUndoStack *self)
{
  if (!sf_undo_stack_can_redo (self))
    return FALSE;
  g_queue_push_tail (&self->done, g_queue_pop_tail (&self->undone));
  return TRUE;
}
