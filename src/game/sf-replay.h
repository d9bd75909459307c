#pragma once

#include "game/sf-table.h"
#include "game/sf-trace.h"

/* One step, told to a student. */
typedef struct {
  char *headline; /* "lead(3) is already in the table" */
  char *sentence; /* what just happened, with the real numbers */

  SfKey subject; /* the cell of the table that is being worked on, or SF_NO_KEY */
  SfKey read[SF_MAX_DEPENDENCIES];
  guint n_read;

  SfVariation *variation; /* the moves that lead to the current call; NULL for none */
  gsize start; /* the cells of the board that the subproblem is about; all if `length` is 0 */
  gsize length;
  SfMove move; /* the move that is being weighed; none if its width is 0 */
} SfNarration;

typedef struct {
  char *prompt;
  GStrv choices; /* NULL where the answer is a number to type */
  gint64 answer; /* that number, or the index of the one right choice */
  char *worked;  /* the right answer and how it comes about */
  guint32 step;  /* the replay may be moved up to here once it is answered */
} SfQuestion;

typedef struct {
  char name[64];   /* "lead(3)" */
  char result[32]; /* "+7" or "wins"; empty if the call never ends */
  char detail[64]; /* as the window of alpha-beta; may be empty */
  char move[24];   /* a few characters for the edge that leads to it */
} SfCallLabel;

/* How a game tells the traces of its solvers. All but `new_table` run on the main thread, within a
 * few milliseconds for any trace. */
typedef struct {
  /* The table that the solver fills, with the step of each cell; NULL if it stores nothing. */
  SfTable *(*new_table) (SfTrace *trace);
  void (*narrate) (const SfTrace *trace, guint32 step, SfNarration *out);
  void (*label_call) (const SfTrace *trace, guint32 call, SfCallLabel *out);
  /* The variables of `call`, as "k = 2, best = −8". `step` is one of its own, or the first of the
   * call that it waits for. With SF_NO_CALL, those of a bottom-up solver, one to a line. */
  char *(*list_variables) (const SfTrace *trace, guint32 call, guint32 step);
  /* Adds the SfQuestions about what follows `step`, to be put in their order; each names a later
   * step than `step`. Adds none where nothing is left to ask. */
  void (*ask) (const SfTrace *trace, guint32 step, GArray *questions);
} SfNarrator;

SfNarration sf_trace_narrate (const SfTrace *trace, guint32 step);
SfCallLabel sf_trace_label_call (const SfTrace *trace, guint32 call);
GArray *sf_trace_ask (const SfTrace *trace, guint32 step);
void sf_narration_clear (SfNarration *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfNarration, sf_narration_clear)
