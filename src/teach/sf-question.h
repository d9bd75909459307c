#pragma once

/* The questions of a quiz on a replay, and the ways to build one. */

#include "teach/sf-narrator.h"

#define SF_MAX_CHOICES 4

typedef struct {
  char *prompt;
  GStrv choices; /* NULL where the answer is a number to type */
  gint64 answer; /* that number, or the index of the one right choice */
  char *worked;  /* the right answer and how it comes about */
  guint32 step;  /* the replay may be moved up to here once it is answered */
} SfQuestion;

/* The SfQuestions about what follows `step`, to be put in their order; each names a later step.
 * There are none where nothing is left to ask. Quick. */
GArray *sf_trace_ask (const SfTrace *trace, guint32 step);

/* Takes over `prompt` and `worked`. Without the latter, the step explains itself. The question
 * stays where it is until another is added. */
SfQuestion *sf_questions_add (GArray *questions, const SfTrace *trace, guint32 step, char *prompt,
                              gint64 answer, char *worked);
/* Adds a choice, unless it is empty, is there already, or would be one too many. */
void sf_question_offer (SfQuestion *self, const char *choice);
/* Offers `right` among some of `wrong`, in move order. `state` names them. */
void sf_question_offer_moves (SfQuestion *self, const SfState *state, SfMove right, GArray *wrong);
