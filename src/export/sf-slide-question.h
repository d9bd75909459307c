#pragma once

/* A question that a slide puts to the class, with choices that the solver has judged. */

#include "export/sf-solved-slide.h"

#define SF_MAX_ANSWERS 4

typedef struct {
  SfPhrase label;
  gboolean right;
  char *explanation; /* why it is right, or wrong */
  SfMove move;       /* that it stands for, or none */
} SfAnswer;

typedef struct {
  SfAsks ask;
  SfPhrase prompt;
  SfPhrase verdict; /* the right answer in a line */
  SfAnswer answers[SF_MAX_ANSWERS];
  guint n_answers;
  guint right; /* the first answer that is */
} SfSlideQuestion;

/* The answer that was given on this slide, or else the right one. */
static inline const SfAnswer *
sf_slide_question_get_answer (const SfSlideQuestion *self, const SfSlide *slide)
{
  return &self->answers[slide->answered == self->ask && slide->choice < self->n_answers
                            ? slide->choice
                            : self->right];
}

/* An array of SfSlideQuestion, for a slide in Explore. It leaves out what has no answer, such as
 * the move when the game is over. Asking for a cell selects one, if none is. */
GArray *sf_solved_slide_ask (SfSolvedSlide *solved, GError **error);
