#pragma once

/* Asks what a replay does next, and keeps a tally. If the replay is moved, it asks from there. */

#include "session/sf-playback.h"
#include "teach/sf-question.h"

#define SF_TYPE_QUIZ (sf_quiz_get_type ())
G_DECLARE_FINAL_TYPE (SfQuiz, sf_quiz, SF, QUIZ, SfModel)

typedef enum {
  SF_QUIZ_OFF,
  SF_QUIZ_ASKING,
  SF_QUIZ_RIGHT,
  SF_QUIZ_WRONG,
  SF_QUIZ_FINISHED, /* nothing is left to ask */
} SfQuizPhase;

/* Property: "active". */
SfQuiz *sf_quiz_new (SfPlayback *playback);

void sf_quiz_set_active (SfQuiz *self, gboolean active);
SfQuizPhase sf_quiz_get_phase (SfQuiz *self);
/* NULL when it is off or finished. */
const SfQuestion *sf_quiz_get_question (SfQuiz *self);
void sf_quiz_get_tally (SfQuiz *self, guint *right, guint *answered);

/* A number, or the index of a choice. */
void sf_quiz_answer (SfQuiz *self, gint64 answer);
void sf_quiz_go_on (SfQuiz *self);
