#pragma once

/* The review of a finished match: how it ended, and on which move it turned. */

#include "session/sf-match.h"

typedef struct {
  SfPlayer winner;
  SfPhrase headline; /* "You lost by 1" */
  char *account;     /* "The game turned on your 1st move. You could have won by 9." */
  /* The index of the last move that changed who wins. Failing that, of a person's costliest
   * mistake; and −1 if there was none either. */
  gint64 decisive;
  gboolean can_retry; /* a person made that move */
} SfReview;

/* `match` is finished. */
SfReview sf_review_match (SfMatch *match);
void sf_review_clear (SfReview *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfReview, sf_review_clear)
