#pragma once

/* The two ways to decide a game, by points or by the last move, and how their values are told. */

#include "base/sf-phrase.h"
#include "game/sf-types.h"

/* A value is for the player to move, and an outcome is a value for Player 1. */
struct SfScoring {
  /* No value is above this, or below its negative. A move that reaches it ends a search, and no
   * move is best where none does better than its negative. */
  gint64 bound;
  gboolean has_ties;

  /* "Player 2 wins by 1", "Player 1 wins" or "Tie" */
  char *(*describe) (gint64 outcome);
  /* "+3" or "wins" */
  SfPhrase (*label_value) (gint64 value);
  /* "+3" or "P1" */
  SfPhrase (*label_outcome) (gint64 outcome);
  /* What those labels mean. The mover of a value may be SF_PLAYER_NONE, and `lead` is Player 1's so
   * far. */
  char *(*explain_value) (SfPlayer mover, gint64 value);
  char *(*explain_outcome) (SfPlayer mover, gint64 value, gint64 lead);
  /* What comes of a move that scores `gain`, and leaves the opponent a state of value `left`. */
  char *(*explain_move) (gint64 gain, gint64 left);
  /* `better` names the move that would not have lost `cost`. */
  char *(*describe_mistake) (gint64 cost, const char *better);

  /* Optional, both: the scores of the players as a sentence, and with the outcome as a floating
   * a{sv} for JSON. */
  char *(*describe_scores) (const gint64 scores[2]);
  GVariant *(*export_scores) (gint64 outcome, const gint64 scores[2]);

  /* Marked for translation */
  const char *value_legend; /* for the nodes of a tree */
  const char *outcome_legend;
  const char *tree_task;
  const char *result_task;
};

extern const SfScoring sf_scoring_points;
/* Its values are +1 and −1. */
extern const SfScoring sf_scoring_win_or_lose;

/* As the game's scoring describes it. */
char *sf_outcome_describe (const SfGame *game, gint64 outcome);

static inline SfPlayer
sf_outcome_get_winner (gint64 outcome)
{
  if (outcome == 0)
    return SF_PLAYER_NONE;
  return outcome > 0 ? SF_PLAYER_ONE : SF_PLAYER_TWO;
}

/* Turns an outcome into a value for `player`, or back. */
static inline gint64
sf_value_for (SfPlayer player, gint64 value)
{
  return player == SF_PLAYER_TWO ? -value : value;
}

static inline gboolean
sf_scoring_is_win_or_lose (const SfScoring *self)
{
  return self->bound == 1;
}

/* Whether any move can be called best in a state of this value. */
static inline gboolean
sf_scoring_has_best_move (const SfScoring *self, gint64 value)
{
  return value > -self->bound;
}
