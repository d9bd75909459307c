#pragma once

/* The best move after some moves, and the outcomes of others, worked out on a thread as a board
 * asks for them. */

#include "engine/sf-play.h"
#include "session/sf-model.h"

#define SF_TYPE_HINTS (sf_hints_get_type ())
G_DECLARE_FINAL_TYPE (SfHints, sf_hints, SF, HINTS, SfModel)

/* "changed": more have arrived. */
SfHints *sf_hints_new (void);

/* Sends for those of `moves`, and for the best move, unless it did so last. `moves` may be NULL. */
void sf_hints_request (SfHints *self, SfSolution *solution, const SfVariation *variation,
                       GArray *moves);
/* Stops the work, and lets go of the solution. */
void sf_hints_clear (SfHints *self);

/* Those that have arrived for this state, with the best move first; NULL if none have. */
const SfHint *sf_hints_get (SfHints *self, SfSolution *solution, const SfVariation *variation,
                            guint *n_hints);
