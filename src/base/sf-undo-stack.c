#include "base/sf-undo-stack.h"

typedef struct {
  gpointer revision;
  gsize size;
} Entry;

struct SfUndoStack {
  GDestroyNotify free_revision;
  gsize max_size;
  gsize size;
  GQueue entries; /* the oldest first */
  GList *current;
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
drop (SfUndoStack *self, GList *link)
{
  g_autofree Entry *entry = link->data;

  g_queue_delete_link (&self->entries, link);
  self->size -= entry->size;
  self->free_revision (entry->revision);
}

void
sf_undo_stack_clear (SfUndoStack *self)
{
  self->current = NULL;
  while (self->entries.head)
    drop (self, self->entries.head);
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
  while (self->entries.tail != self->current)
    drop (self, self->entries.tail);
  g_queue_push_tail (&self->entries, g_memdup2 (&(Entry){ revision, size }, sizeof (Entry)));
  self->current = self->entries.tail;
  self->size += size;
  while (self->size > self->max_size && self->entries.length > 2)
    drop (self, self->entries.head);
}

void
sf_undo_stack_amend (SfUndoStack *self, gpointer revision, gsize size)
{
  self->current = g_list_previous (self->current);
  sf_undo_stack_push (self, revision, size);
}

gpointer
sf_undo_stack_get_current (const SfUndoStack *self)
{
  return self->current ? ((Entry *) self->current->data)->revision : NULL;
}

gboolean
sf_undo_stack_can_undo (const SfUndoStack *self)
{
  return g_list_previous (self->current) != NULL;
}

gboolean
sf_undo_stack_can_redo (const SfUndoStack *self)
{
  return g_list_next (self->current) != NULL;
}

gboolean
sf_undo_stack_undo (SfUndoStack *self)
{
  if (!sf_undo_stack_can_undo (self))
    return FALSE;
  self->current = self->current->prev;
  return TRUE;
}

gboolean
sf_undo_stack_redo (SfUndoStack *self)
{
  if (!sf_undo_stack_can_redo (self))
    return FALSE;
  self->current = self->current->next;
  return TRUE;
}
