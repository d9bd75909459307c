#pragma once

/* The job that judges the moves of a match, and picks the computer's reply. */

#include "engine/sf-play.h"

typedef enum {
  SF_OPPONENT_PERFECT,
  SF_OPPONENT_WEAK,
  SF_OPPONENT_PERSON,
} SfOpponent;

#define SF_TYPE_OPPONENT (sf_opponent_get_type ())
GType sf_opponent_get_type (void);

/* A match after some number of moves, as the solver sees it. */
typedef struct {
  gint64 outcome; /* for Player 1, if both play perfectly from here */
  SfMove best;    /* the principal variation's move */
  SfStatus status;
} SfPly;

/* It owns all that it points to. */
typedef struct {
  SfSolution *solution;
  SfVariation *variation;
  guint first;         /* the plies before this are known */
  SfOpponent opponent; /* who moves after the variation */
  guint32 seed;
} SfReviewRequest;

typedef struct {
  GArray *plies; /* SfPly, from `first` to the end of the variation */
  SfMove reply;  /* of width 0 unless the computer moves */
} SfReview;

SfReview *sf_review_new (const SfReviewRequest *request, SfBudget *budget, GError **error);
void sf_review_free (SfReview *self);
void sf_review_request_free (SfReviewRequest *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfReview, sf_review_free)
