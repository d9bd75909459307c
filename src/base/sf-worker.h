#pragma once

#include "base/sf-budget.h"

#define SF_TYPE_WORKER (sf_worker_get_type ())
G_DECLARE_FINAL_TYPE (SfWorker, sf_worker, SF, WORKER, GObject)

/* One kind of work. `run` gets an input that nobody changes, and returns an output or an error. */
typedef struct {
  gpointer (*run) (gpointer input, SfBudget *budget, GError **error);
  GDestroyNotify free_input;
  GDestroyNotify free_output;
  /* Called on the thread that started it. It borrows the output, which is NULL on an error. */
  void (*done) (gpointer owner, gpointer input, gpointer output, const GError *error);
} SfJob;

/* Runs one job at a time on a thread. A job that is cancelled or superseded is never heard of
 * again, so an owner only has to cancel its worker as it goes. The property "busy" notifies. */
SfWorker *sf_worker_new (gpointer owner);

/* Takes over `input`. */
void sf_worker_start (SfWorker *self, const SfJob *job, gpointer input);
void sf_worker_cancel (SfWorker *self);
gboolean sf_worker_is_busy (SfWorker *self);
/* The running job's, to read its progress from; NULL if there is none. */
SfBudget *sf_worker_get_budget (SfWorker *self);

/* For dispose(): cancels and releases the worker, if there still is one. */
void sf_worker_clear (SfWorker **worker);
