#pragma once

/* Asks what a replay does next, in rounds of a few questions, and keeps a tally of the round. It
 * holds the replay at a step that gives nothing away. A new replay starts a new round. */

#include "session/sf-playback.h"
#include "teach/sf-question.h"

#define SF_TYPE_QUIZ (sf_quiz_get_type ())
G_DECLARE_FINAL_TYPE (SfQuiz, sf_quiz, SF, QUIZ, SfModel)

#define SF_QUESTIONS_IN_A_ROUND 8

typedef enum {
  SF_QUIZ_OFF,
  SF_QUIZ_WAITING, /* the replay is being recorded, or that has failed */
  SF_QUIZ_ASKING,
  SF_QUIZ_RIGHT,
  SF_QUIZ_WRONG,
  SF_QUIZ_FINISHED, /* the round is over; it may have had no question */
} SfQuizPhase;

typedef struct {
  guint current; /* the index of the question on show */
  guint n_questions;
  guint n_answered;
  guint n_right;
} SfTally;

/* Property: "active". */
SfQuiz *sf_quiz_new (SfPlayback *playback);

void sf_quiz_set_active (SfQuiz *self, gboolean active);
SfQuizPhase sf_quiz_get_phase (SfQuiz *self);
/* NULL unless one is being asked, or has just been answered. */
const SfQuestion *sf_quiz_get_question (SfQuiz *self);
SfTally sf_quiz_get_tally (SfQuiz *self);

/* A number, or the index of a choice. */
void sf_quiz_answer (SfQuiz *self, gint64 answer);
/* The last one that was given. */
gint64 sf_quiz_get_answer (SfQuiz *self);
/* From an answer to the next question, or to the end of the round. */
void sf_quiz_go_on (SfQuiz *self);

/* Whether the replay has more to ask after the step on show. */
gboolean sf_quiz_has_more (SfQuiz *self);
/* It starts from the step on show or, with no more to ask after that, from the first. */
void sf_quiz_start_round (SfQuiz *self);
