#pragma once

/* The record of what a solver did, step by step. */

#include "game/sf-variation.h"

#include <stdbool.h>

#define SF_MAX_STEPS 1500000
#define SF_NO_CALL G_MAXUINT32
#define SF_NO_STEP G_MAXUINT32

/* The place in an algorithm at which a step happens. A listing maps sites to its lines. */
typedef enum {
  /* Search */
  SF_SITE_CALL,   /* enters a call on `key`, reached by `move`; `extra` is α and β, or a sketch */
  SF_SITE_BASE,   /* leaves it with `value`, as no move is legal */
  SF_SITE_HIT,    /* leaves it with `value` from the memo */
  SF_SITE_TRY,    /* finds that `move` is worth `value`; `extra[0]` is the best before it */
  SF_SITE_CUTOFF, /* skips the remaining moves; `value` is how many */
  SF_SITE_WIN,    /* leaves it at once, as nothing can beat the `value` of `move` */
  SF_SITE_RETURN, /* leaves it with `value`, and the first best `move` unless all lose */

  /* Filling a table, with SF_SITE_TRY between opening and storing */
  SF_SITE_OPEN,
  SF_SITE_STORE,      /* `value`, and the first best `move` */
  SF_SITE_STORE_BASE, /* `value`, where no move is legal */
  SF_SITE_ANSWER,     /* `value` is the result */

  /* Grundy values. SF_SITE_TRY has a split as its `move` and the values of the parts as `extra`;
   * SF_SITE_ANSWER has the total and the one to leave as `extra`, and the first winning `move`. */
  SF_SITE_PERIOD, /* `extra` is where it starts and its length, or zeros for a formula */
  SF_SITE_RING_OPEN,
  SF_SITE_RING_TRY,
  SF_SITE_RING_STORE,
  SF_SITE_SUM_START,
  SF_SITE_SUM_TERM, /* `key` is a heap's size, `value` the total; `extra` its place and its value */
  SF_N_SITES,
} SfSite;

/* One step of a solver. Values are those of the player to move. */
typedef struct {
  guint8 site;
  bool stores;  /* `value` is stored under `key` */
  guint32 call; /* set by the trace */
  SfMove move;
  SfKey key; /* equal for calls on the same subproblem */
  gint64 value;
  gint64 extra[2];
} SfEvent;

typedef struct {
  guint32 parent;
  guint32 depth;
  guint32 enter;    /* its first step */
  guint32 leave;    /* its last; SF_NO_STEP if the trace ends before that */
  guint32 original; /* the first call on the same subproblem: itself, unless it is a repeat */
} SfCall;

typedef struct {
  guint32 calls;
  guint32 repeats;
  guint32 stores;
  guint32 hits;
  guint32 cuts;
} SfCounts;

/* What a solver did. It is immutable once finished, and the state at any step is looked up in it,
 * never accumulated, so seeking costs the same in any direction and over any distance. */
struct SfTrace {
  SfProblem problem;
  const SfSolver *solver;
  GArray *events;    /* SfEvent */
  GArray *calls;     /* SfCall, in the order in which they were entered */
  GArray *stores;    /* guint32: the steps that store, ascending */
  gboolean complete; /* its last step is the solver's last */

  /*< private >*/
  guint32 max_steps;
  gboolean overflowed;
  guint32 open_call;
  GArray *stores_by_key;
  GArray *checkpoints;
};

SfTrace *sf_trace_new (const SfProblem *problem, const SfSolver *solver, guint32 max_steps);
SfTrace *sf_trace_ref (SfTrace *self);
void sf_trace_unref (SfTrace *self);

/* Does nothing once the trace is full. */
void sf_trace_record (SfTrace *self, const SfEvent *event);
void sf_trace_finish (SfTrace *self, gboolean solved);

/* The moves that lead to `call`. */
SfVariation *sf_trace_get_variation (const SfTrace *self, guint32 call);
/* The call whose answer was tried just before `step`, or SF_NO_CALL. From a return, and then from
 * the first step of each call found, this goes through the moves tried, last to first. */
guint32 sf_trace_find_tried_call (const SfTrace *self, guint32 step);
/* The step that stores `key`, or SF_NO_STEP. */
guint32 sf_trace_find_store (const SfTrace *self, SfKey key);
/* The counts up to and including `step`. */
SfCounts sf_trace_count (const SfTrace *self, guint32 step);
/* The next step that is not inside a call made from here; without calls, the next write. */
guint32 sf_trace_step_over (const SfTrace *self, guint32 step);
/* The step that ends the current call; without calls, the last write. */
guint32 sf_trace_step_out (const SfTrace *self, guint32 step);
gsize sf_trace_get_size (const SfTrace *self);

/* Whether `self`, which may be NULL, still takes events. */
static inline gboolean
sf_trace_is_recording (const SfTrace *self)
{
  return G_UNLIKELY (self != NULL) && !self->overflowed;
}

/* Takes the fields of an SfEvent, and costs one test where nothing is recorded. */
#define SF_RECORD(trace, ...)                                                                      \
  (sf_trace_is_recording (trace) ? sf_trace_record ((trace), &(SfEvent){ __VA_ARGS__ }) : (void) 0)

static inline const SfEvent *
sf_trace_get_event (const SfTrace *self, guint32 step)
{
  return &g_array_index (self->events, SfEvent, step);
}

static inline const SfCall *
sf_trace_get_call (const SfTrace *self, guint32 call)
{
  return &g_array_index (self->calls, SfCall, call);
}

/* The event that enters `call`. */
static inline const SfEvent *
sf_trace_get_entry (const SfTrace *self, guint32 call)
{
  return sf_trace_get_event (self, sf_trace_get_call (self, call)->enter);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfTrace, sf_trace_unref)
