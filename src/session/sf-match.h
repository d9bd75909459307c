#pragma once

/* A match on the analysed position: its moves, a cursor into them, and the computer's play. */

#include "session/sf-analysis.h"
#include "session/sf-slide.h"

#define SF_TYPE_MATCH (sf_match_get_type ())
G_DECLARE_FINAL_TYPE (SfMatch, sf_match, SF, MATCH, SfModel)

/* A match after some number of moves, as the solver sees it. */
typedef struct {
  gint64 outcome; /* for Player 1, if both play perfectly from here */
  SfMove best;    /* the principal variation's move */
  SfStatus status;
} SfPly;

/* Properties: "opponent", "computer" (the SfPlayer that it is), "hints", and "pause" (the
 * milliseconds before the computer's move is made). */
SfMatch *sf_match_new (SfAnalysis *analysis);

/* The computer only plays while the match is active. */
void sf_match_set_active (SfMatch *self, gboolean active);
/* Starts again with these moves made, if the position allows them. */
void sf_match_restart (SfMatch *self, const SfVariation *played);

/* NULL while the position is not solved. */
SfSolution *sf_match_get_solution (SfMatch *self);
const char *sf_match_get_failure (SfMatch *self);
/* The moves up to the cursor, and all of them. */
const SfVariation *sf_match_get_variation (SfMatch *self);
const SfVariation *sf_match_get_record (SfMatch *self);
/* After this many moves of the record; NULL until it has been judged. */
const SfPly *sf_match_get_ply (SfMatch *self, guint n_moves);
/* What move `index` of the record lost for its player; 0 if it was best, or is not yet judged. */
gint64 sf_match_get_cost (SfMatch *self, guint index);

/* Who plays against the computer; SF_PLAYER_NONE where two people play. */
SfPlayer sf_match_get_person (SfMatch *self);
gboolean sf_match_get_hints (SfMatch *self);
/* Whether the record reaches the end of the game, and all of it has been judged. */
gboolean sf_match_is_finished (SfMatch *self);

/* Whether a person may move now. */
gboolean sf_match_awaits_move (SfMatch *self);
/* Does nothing unless the move is awaited and legal. */
void sf_match_play (SfMatch *self, SfMove move);

/* These move the cursor as far as a person's turn. */
gboolean sf_match_can_undo (SfMatch *self);
gboolean sf_match_can_redo (SfMatch *self);
void sf_match_undo (SfMatch *self);
void sf_match_redo (SfMatch *self);
void sf_match_jump (SfMatch *self, guint n_moves);

/* Goes back to before move `index`, whose replacement is then judged openly. */
void sf_match_retry (SfMatch *self, guint index);
/* Whether the cost of move `index` is known and may be shown: it was asked for, or is no secret
 * any more. */
gboolean sf_match_reveals_cost (SfMatch *self, guint index);
gboolean sf_match_is_retried (SfMatch *self, guint index);
