#include "base/sf-budget.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "base/sf-shared.h"

#include <glib/gi18n.h>

#define STEPS_BETWEEN_POLLS 8192

SfBudget *
sf_budget_new (GCancellable *cancellable)
{
  SfBudget *self = g_atomic_rc_box_new0 (SfBudget);

  self->cancellable = cancellable ? g_object_ref (cancellable) : NULL;
  self->max_calls = SF_DEFAULT_MAX_CALLS;
  self->max_memory = SF_DEFAULT_MAX_MEMORY;
  self->fraction = -1;
  return self;
}

SfBudget *
sf_budget_new_share (const SfBudget *self, guint64 max_calls)
{
  SfBudget *share = sf_budget_new (self->cancellable);

  share->max_calls = MIN (max_calls, self->max_calls - self->calls);
  share->max_memory = self->max_memory - self->memory;
  return share;
}

static void
clear_budget (SfBudget *self)
{
  g_clear_object (&self->cancellable);
}

SF_DEFINE_SHARED_TYPE (SfBudget, sf_budget, clear_budget)

gboolean
sf_budget_poll (SfBudget *self, GError **error)
{
  if (self->calls > self->max_calls) {
    /* The call that went over was never made. */
    self->calls = self->max_calls;
    self->published_calls = self->calls;
    g_set_error (error, SF_ERROR, SF_ERROR_BUDGET,
                 ngettext ("The solver stopped at its budget of %s call.",
                           "The solver stopped at its budget of %s calls.", self->max_calls),
                 sf_number_grouped (self->max_calls).text);
    return FALSE;
  }

  self->published_calls = self->calls;
  self->until_poll = STEPS_BETWEEN_POLLS;
  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}

gboolean
sf_budget_reserve (SfBudget *self, guint64 bytes, GError **error)
{
  if (bytes > self->max_memory - self->memory) {
    g_autofree char *size = g_format_size_full (self->max_memory, G_FORMAT_SIZE_IEC_UNITS);

    g_set_error (error, SF_ERROR, SF_ERROR_BUDGET,
                 _ ("The solver stopped at its memory budget of %s."), size);
    return FALSE;
  }

  self->memory += bytes;
  return TRUE;
}

void
sf_budget_release (SfBudget *self, guint64 bytes)
{
  self->memory -= bytes;
}

void
sf_budget_set_fraction (SfBudget *self, double fraction)
{
  self->fraction = fraction;
}

double
sf_budget_get_fraction (SfBudget *self)
{
  return self->fraction;
}

guint64
sf_budget_get_calls (SfBudget *self)
{
  return self->published_calls;
}
