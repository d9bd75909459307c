#pragma once

#include "base/sf-budget.h"
#include "game/sf-variation.h"

#include <stdbool.h>

#define SF_MAX_STEPS 1500000
#define SF_NO_CALL G_MAXUINT32
#define SF_NO_STEP G_MAXUINT32

typedef enum {
  SF_EVENT_CALL,   /* enters a call on `key`, reached by `move` */
  SF_EVENT_BASE,   /* leaves it with `value`, as no move is legal */
  SF_EVENT_HIT,    /* leaves it with `value` from the memo */
  SF_EVENT_RETURN, /* leaves it with the `value` that it worked out */
  SF_EVENT_WEIGH,  /* weighs `move`, now that the answer after it is known */
  SF_EVENT_CUT,    /* skips the remaining moves; `value` is how many */
  SF_EVENT_OPEN,   /* a bottom-up solver turns to the cell `key` */
  SF_EVENT_WRITE,  /* and writes its `value` */
  SF_EVENT_OTHER,  /* whatever else its game can tell by `line` */
} SfEventKind;

/* One step of a solver. Values are those of the player to move. */
typedef struct {
  guint8 kind;
  guint8 line;  /* of the pseudocode */
  bool stores;  /* `value` is stored under `key` */
  guint32 call; /* set by the trace */
  SfMove move;
  SfKey key; /* equal for calls on the same subproblem */
  gint64 value;
  gint64 extra[2]; /* the game's own */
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

/* Runs a solver for its trace alone, which may be incomplete. */
SfTrace *sf_trace_solver (const SfSolver *solver, const SfProblem *problem, SfBudget *budget,
                          GError **error);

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

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfTrace, sf_trace_unref)
