#pragma once

/* A small chart of who would have won a match with perfect play, after each of its moves. */

#include "scene/sf-scene.h"

/* It borrows all that it points to. */
typedef struct {
  const SfGame *game;
  const gint64 *outcomes; /* after each number of moves, from 0 on */
  guint n_outcomes;
  SfPlayer person; /* whose wins are at the top; SF_PLAYER_NONE where two people play */
  gint64 marked;   /* the index of a move, or −1 */
} SfReviewFigure;

/* It fills the view. The item of a hit is a number of moves. */
void sf_review_figure_draw (const SfReviewFigure *self, SfScene *scene);
