#pragma once

/* Records the trace of a solver on a thread, and moves through its steps. */

#include "base/sf-worker.h"
#include "engine/sf-play.h"
#include "session/sf-model.h"
#include "teach/sf-narrator.h"

#define SF_TYPE_PLAYBACK (sf_playback_get_type ())
G_DECLARE_FINAL_TYPE (SfPlayback, sf_playback, SF, PLAYBACK, SfModel)

typedef enum {
  SF_SEEK_START,
  SF_SEEK_BACK,
  SF_SEEK_NEXT,
  SF_SEEK_OVER,
  SF_SEEK_OUT,
  SF_SEEK_END,
} SfSeek;

/* Properties: "running", and "speed" in steps a second. "changed" is for the trace and the step. */
SfPlayback *sf_playback_new (void);

/* Records only while it is `active`, and keeps its place while it is not. */
void sf_playback_set_problem (SfPlayback *self, const SfProblem *problem, const SfSolver *solver,
                              gboolean active);

/* NULL while it is being recorded, or if that failed. */
SfTrace *sf_playback_get_trace (SfPlayback *self);
/* NULL if the solver stores nothing. */
SfTable *sf_playback_get_table (SfPlayback *self);
const char *sf_playback_get_failure (SfPlayback *self);
/* NULL without a trace. */
const SfNarration *sf_playback_get_narration (SfPlayback *self);

guint32 sf_playback_get_step (SfPlayback *self);
/* A step past the end is the last. One that is set early holds for the trace that is on its way. */
void sf_playback_set_step (SfPlayback *self, guint32 step);
gboolean sf_playback_can_seek (SfPlayback *self, SfSeek seek);
/* Also pauses. */
void sf_playback_seek (SfPlayback *self, SfSeek seek);
void sf_playback_set_running (SfPlayback *self, gboolean running);

/* Goes to `step` and stays there, whoever seeks or runs, until it is released or has a new trace.
 */
void sf_playback_hold (SfPlayback *self, guint32 step);
void sf_playback_release (SfPlayback *self);
