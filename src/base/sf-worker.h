#pragma once

/* The job queue: runs jobs on a thread, one at a time, and reports to the thread that asked. */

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
  /* May be NULL. Called there just before `run`, to bring a queued input up to date. */
  void (*prepare) (gpointer owner, gpointer input);
} SfJob;

/* A job that is cancelled or superseded is never heard of again, so an owner only has to cancel
 * its worker as it goes. The property "busy" notifies. */
SfWorker *sf_worker_new (gpointer owner);

/* Both take over `input`. Starting supersedes all earlier jobs, which suits a question whose
 * answer goes stale. A job that is queued runs after them, which suits a save or an export. */
void sf_worker_start (SfWorker *self, const SfJob *job, gpointer input);
void sf_worker_enqueue (SfWorker *self, const SfJob *job, gpointer input);
/* Cancels the running job and drops those that wait. */
void sf_worker_cancel (SfWorker *self);

/* Whether a job runs or waits. */
gboolean sf_worker_is_busy (SfWorker *self);
/* Whether a job has ended in an error since the worker last became busy. */
gboolean sf_worker_has_failed (SfWorker *self);
/* The running job's, to read its progress from; NULL if there is none. */
SfBudget *sf_worker_get_budget (SfWorker *self);

/* For dispose(): cancels and releases the worker, if there still is one. */
void sf_worker_clear (SfWorker **worker);
