#include "base/sf-buffer.h"

#include "base/sf-error.h"
#include "base/sf-memory.h"

#include <glib/gi18n.h>

/* Giving back more than this takes long enough to delay a cancellation or a frame. */
#define SLOW_TO_FREE ((gsize) 64 << 20)

/* `data` is NULL if the system has refused what the budget granted. */
static gboolean
adopt (SfBuffer *self, gpointer data, gsize capacity, SfBudget *budget, GError **error)
{
  if (!data) {
    sf_budget_release (budget, capacity - self->capacity);
    g_set_error_literal (error, SF_ERROR, SF_ERROR_BUDGET,
                         _ ("The solver stopped because the computer has no more memory for it."));
    return FALSE;
  }
  *self = (SfBuffer){ data, capacity };
  return TRUE;
}

gboolean
sf_buffer_allocate (SfBuffer *self, gsize bytes, SfBudget *budget, GError **error)
{
  return sf_budget_reserve (budget, bytes, error) &&
         adopt (self, sf_try_alloc0_large (MAX (bytes, 1)), bytes, budget, error);
}

gboolean
sf_buffer_grow (SfBuffer *self, gsize bytes, SfBudget *budget, GError **error)
{
  /* Room to spare must not use up a budget that the work itself would fit into. */
  gsize spare = MIN (self->capacity / 4 + 256, (budget->max_memory - budget->memory) / 2);
  gsize capacity = MAX (bytes, self->capacity + spare);

  return sf_budget_reserve (budget, capacity - self->capacity, error) &&
         adopt (self, g_try_realloc (self->data, capacity), capacity, budget, error);
}

static gpointer
free_in_thread (gpointer data)
{
  g_free (data);
  return NULL;
}

void
sf_buffer_clear (SfBuffer *self, SfBudget *budget)
{
  GThread *thread = self->capacity >= SLOW_TO_FREE
                        ? g_thread_try_new ("sf-free", free_in_thread, self->data, NULL)
                        : NULL;

  if (thread)
    g_thread_unref (thread);
  else
    g_free (self->data);
  if (budget)
    sf_budget_release (budget, self->capacity);
  *self = (SfBuffer){ 0 };
}
