#pragma once

/* Memory for tables, memos and stacks. It is charged to a budget, and running out is an error. */

#include "base/sf-budget.h"

/* Start with it zeroed. */
typedef struct {
  gpointer data;
  gsize capacity; /* in bytes */
} SfBuffer;

/* Gives an empty buffer exactly this many bytes, all zero. */
gboolean sf_buffer_allocate (SfBuffer *self, gsize bytes, SfBudget *budget, GError **error);
gboolean sf_buffer_grow (SfBuffer *self, gsize bytes, SfBudget *budget, GError **error);
/* `budget` gets the bytes back, unless it is NULL. */
void sf_buffer_clear (SfBuffer *self, SfBudget *budget);

static inline gboolean
sf_buffer_ensure (SfBuffer *self, gsize bytes, SfBudget *budget, GError **error)
{
  return G_LIKELY (bytes <= self->capacity) || sf_buffer_grow (self, bytes, budget, error);
}
