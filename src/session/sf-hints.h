#pragma once

/* The outcomes of the moves that a person can make in a match, worked out on a thread for the part
 * of the board that is in view. */

#include "session/sf-match.h"

#define SF_TYPE_HINTS (sf_hints_get_type ())
G_DECLARE_FINAL_TYPE (SfHints, sf_hints, SF, HINTS, SfModel)

/* There are none while the match's "hints" are off. "changed": more have arrived. */
SfHints *sf_hints_new (SfMatch *match);

/* Those that are known. If they do not cover these cells, the rest are sent for. */
const SfHint *sf_hints_look_up (SfHints *self, gsize first, gsize count, guint *n_hints);
/* A legal move in words, with its outcome if that is known. */
char *sf_hints_name_move (SfHints *self, SfMove move);
