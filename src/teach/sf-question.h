#pragma once

/* The questions of a quiz on a replay, and the ways to build one. */

#include "teach/sf-narrator.h"

#define SF_MAX_CHOICES 4

typedef struct {
  char *prompt;
  GStrv choices; /* NULL where the answer is a number to type */
  gint64 answer; /* that number, or the index of the one right choice */
  char *worked;  /* the right answer and how it comes about */
  guint32 posed; /* the step on show while it is asked, which must not give the answer away */
  guint32 step;  /* the step on show once it is answered */
} SfQuestion;

/* The SfQuestions about what follows `step`, to be put in their order; each names a later step.
 * There are none where nothing is left to ask. Quick. */
GArray *sf_trace_ask (const SfTrace *trace, guint32 step);

/* Up to `max` SfQuestions in a row, from `step` on, with their choices shuffled. Quick. */
GArray *sf_trace_draw_quiz (const SfTrace *trace, guint32 step, guint max, GRand *rand);

/* Takes over `prompt` and `worked`. Without the latter, the step explains itself. It is posed where
 * the question before left the replay, unless `posed` is set. The question stays where it is until
 * another is added. */
SfQuestion *sf_questions_add (GArray *questions, const SfTrace *trace, guint32 step, char *prompt,
                              gint64 answer, char *worked);
/* Takes back the last question if it has a single choice. */
void sf_questions_drop_if_obvious (GArray *questions);
/* Adds a choice, unless it is empty, is there already, or would be one too many. */
void sf_question_offer (SfQuestion *self, const char *choice);
/* Offers `right` and some of `wrong`. `state` names them. */
void sf_question_offer_moves (SfQuestion *self, const SfState *state, SfMove right, GArray *wrong);
/* Asks how a call of a memoized search goes on: by a look-up, with no move, or by trying moves. The
 * value of a look-up makes no question, as the table shows it. */
void sf_questions_add_look_up (GArray *questions, const SfTrace *trace, guint32 call);
