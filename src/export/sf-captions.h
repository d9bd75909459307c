#pragma once

/* The words that let a figure stand alone. Each may have several lines, or be empty. */

#include "export/sf-solved-slide.h"

/* The game and its rules, and perhaps the position. */
char *sf_caption_setting (const SfProblem *problem, gboolean with_position);
/* The note as plain text. */
char *sf_caption_note (const SfSlide *slide);
/* The solver, and in Step how far it is. */
char *sf_caption_step (const SfSolvedSlide *solved);
/* Who wins, and how. */
char *sf_caption_result (const SfSolution *solution);

/* These two take a slide that is prepared for the figure. */

/* What the figure shows just now: the result, the selection, or the step. */
char *sf_caption_explanation (const SfSolvedSlide *solved, SfFigureKind kind);
/* How to read it. */
char *sf_caption_legend (const SfSolvedSlide *solved, SfFigureKind kind);

/* What stands around an exported figure. A bare figure has them all empty. */
typedef struct {
  char *setting;
  char *explanation;
  char *legend;
} SfFigureWords;

void sf_figure_words_clear (SfFigureWords *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfFigureWords, sf_figure_words_clear)
