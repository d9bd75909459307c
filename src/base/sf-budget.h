#pragma once

/* The limits on a piece of work, its progress, and the way to cancel it. */

#include <gio/gio.h>
#include <stdatomic.h>

#define SF_DEFAULT_MAX_CALLS G_GUINT64_CONSTANT (200000000)
#define SF_DEFAULT_MAX_MEMORY (G_GUINT64_CONSTANT (1) << 30)

/* What one piece of work may spend, and what it has spent. It belongs to the working thread; other
 * threads may only call the two getters. */
typedef struct {
  GCancellable *cancellable;
  guint64 max_calls;
  guint64 max_memory;

  guint64 calls;
  guint64 memory;

  /*< private >*/
  gint64 until_poll;
  _Atomic guint64 published_calls;
  _Atomic double fraction;
} SfBudget;

/* Starts with the default limits. */
SfBudget *sf_budget_new (GCancellable *cancellable);
/* For optional work: at most `max_calls`, out of what is left of `self`. */
SfBudget *sf_budget_new_share (const SfBudget *self, guint64 max_calls);
SfBudget *sf_budget_ref (SfBudget *self);
void sf_budget_unref (SfBudget *self);

/* Fails if the work is cancelled or has made too many calls. */
gboolean sf_budget_poll (SfBudget *self, GError **error);

/* To be called before memory for a memo or a stack is taken. */
gboolean sf_budget_reserve (SfBudget *self, guint64 bytes, GError **error);
void sf_budget_release (SfBudget *self, guint64 bytes);

/* For work that knows how far it is, from 0 to 1. Otherwise the fraction is negative. */
void sf_budget_set_fraction (SfBudget *self, double fraction);
double sf_budget_get_fraction (SfBudget *self);
guint64 sf_budget_get_calls (SfBudget *self);

/* Accounts for `steps` of a few nanoseconds each, and polls often enough to cancel promptly. */
static inline gboolean
sf_budget_work (SfBudget *self, guint64 steps, GError **error)
{
  self->until_poll -= (gint64) steps;
  return G_LIKELY (self->until_poll > 0) || sf_budget_poll (self, error);
}

/* Counts one entry into a recursive function. */
static inline gboolean
sf_budget_call (SfBudget *self, GError **error)
{
  if (G_UNLIKELY (++self->calls > self->max_calls))
    return sf_budget_poll (self, error);
  return sf_budget_work (self, 1, error);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfBudget, sf_budget_unref)
