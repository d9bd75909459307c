#pragma once

/* Tells the steps of a trace to a student. There is a narrator for each kind of value that a solver
 * can work out, and any game can use it. All of this is quick for any trace. */

#include "engine/sf-play.h"

typedef struct {
  char *headline; /* "lead(3) is already in the table" */
  char *sentence; /* what just happened, with the real numbers */

  SfKey subject; /* the cell of the table that is being worked on, or SF_NO_KEY */
  SfKey read[SF_MAX_DEPENDENCIES];
  guint n_read;

  SfVariation *variation; /* the moves that lead to the current call; NULL for none */
  SfSpan span;            /* the cells of the board that it is about; empty for all */
  SfMove move;            /* the one that is being tried, or SF_NO_MOVE */
} SfNarration;

typedef struct {
  char name[64];   /* "lead(3)" */
  char result[32]; /* "+7" or "wins"; empty if the call never ends */
  char detail[64]; /* as the window of alpha-beta; may be empty */
  char move[96];   /* a few words for the edge that leads to it */
} SfCallLabel;

/* A step of a trace, with a state for the narrator to work in. That starts as the first. */
typedef struct {
  const SfTrace *trace;
  const SfProblem *problem;
  guint32 index;
  const SfEvent *event;
  SfState *state;
} SfStep;

struct SfNarrator {
  /* By the site of the step. */
  void (*tell[SF_N_SITES]) (const SfStep *step, SfNarration *out);
  /* What the step points at in the table and on the board. It comes before the telling. */
  void (*locate) (const SfStep *step, SfNarration *out);
  /* For a solver that makes calls. The step enters the call. */
  void (*label_call) (const SfStep *step, SfCallLabel *out);
  char *(*list_variables) (const SfStep *step, guint32 call);
};

SfStep sf_trace_get_step (const SfTrace *trace, guint32 index);
void sf_step_clear (SfStep *self);
/* The headlines that all narrators share: "… is called", "… is called again" and "… is next". */
char *sf_step_announce (const SfStep *self, const char *name);

SfNarration sf_trace_narrate (const SfTrace *trace, guint32 step);
void sf_narration_clear (SfNarration *self);
SfCallLabel sf_trace_label_call (const SfTrace *trace, guint32 call);
/* The variables of `call`, or with SF_NO_CALL those of a bottom-up solver, one to a line: "k = 2".
 * Their names are marked for translation, which is left to the listing. `step` is one of the
 * call's own, or the first of the call that it waits for. */
char *sf_trace_list_variables (const SfTrace *trace, guint32 call, guint32 step);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfStep, sf_step_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfNarration, sf_narration_clear)
