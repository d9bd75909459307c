#include "session/sf-review.h"

#include "base/sf-number.h"
#include "engine/sf-play.h"

#include <glib/gi18n.h>

static gint64
get_outcome (SfMatch *match, guint n_moves)
{
  return sf_match_get_ply (match, n_moves)->outcome;
}

static const SfGame *
get_game (SfMatch *match)
{
  return sf_match_get_solution (match)->problem.rules->game;
}

static gboolean
has_margins (SfMatch *match)
{
  return get_game (match)->logic->get_gain != NULL;
}

static gboolean
is_person (SfMatch *match, SfPlayer player)
{
  return sf_match_get_person (match) == SF_PLAYER_NONE || sf_match_get_person (match) == player;
}

static gint64
find_turning_move (SfMatch *match)
{
  for (guint index = sf_match_get_record (match)->length; index-- > 0;) {
    if (sf_outcome_get_winner (get_outcome (match, index)) !=
        sf_outcome_get_winner (get_outcome (match, index + 1)))
      return index;
  }
  return -1;
}

static gint64
find_costliest_mistake (SfMatch *match)
{
  gint64 costliest = -1;
  gint64 most = 0;

  for (guint index = 0; index < sf_match_get_record (match)->length; index++) {
    if (is_person (match, sf_player_at_turn (index)) && sf_match_get_cost (match, index) > most) {
      most = sf_match_get_cost (match, index);
      costliest = index;
    }
  }
  return costliest;
}

static SfPhrase
announce (SfMatch *match, gint64 outcome)
{
  SfPlayer person = sf_match_get_person (match);
  gboolean won = sf_outcome_get_winner (outcome) == person;
  g_autofree char *neutral = sf_outcome_describe (get_game (match), outcome);

  if (person == SF_PLAYER_NONE || outcome == 0)
    return sf_phrase ("%s", neutral);
  if (!has_margins (match))
    return sf_phrase ("%s", won ? _ ("You won") : _ ("You lost"));
  return sf_phrase (won ? _ ("You won by %s") : _ ("You lost by %s"),
                    sf_number (ABS (outcome)).text);
}

/* Each player counts their own moves. */
static SfNumberText
count_move (guint index)
{
  return sf_number_ordinal (index / 2 + 1);
}

static SfPhrase
tell_chance (SfMatch *match, guint index)
{
  SfPlayer mover = sf_player_at_turn (index);
  gint64 outcome = get_outcome (match, index);
  SfNumberText margin = sf_number (ABS (outcome));

  if (outcome == 0)
    return sf_phrase ("%s", _ ("Until then it was a tie."));
  if (mover == sf_match_get_person (match))
    return has_margins (match) ? sf_phrase (_ ("You could have won by %s."), margin.text)
                               : sf_phrase ("%s", _ ("You could have won."));
  if (!is_person (match, mover))
    return has_margins (match) ? sf_phrase (_ ("The computer could have won by %s."), margin.text)
                               : sf_phrase ("%s", _ ("The computer could have won."));
  return has_margins (match)
             ? sf_phrase (_ ("Player %d could have won by %s."), mover + 1, margin.text)
             : sf_phrase (_ ("Player %d could have won."), mover + 1);
}

static char *
tell_turn (SfMatch *match, guint index)
{
  SfPlayer mover = sf_player_at_turn (index);
  SfPhrase turn;

  if (mover == sf_match_get_person (match))
    /* Translators: here and below, %s is an ordinal such as "1st". */
    turn = sf_phrase (_ ("The game turned on your %s move."), count_move (index).text);
  else if (!is_person (match, mover))
    turn = sf_phrase (_ ("The game turned on the computer’s %s move."), count_move (index).text);
  else
    turn = sf_phrase (_ ("The game turned on Player %d’s %s move."), mover + 1,
                      count_move (index).text);
  return g_strjoin (" ", turn.text, tell_chance (match, index).text, NULL);
}

static SfPhrase
tell_fate (SfMatch *match, SfPlayer winner)
{
  SfPlayer person = sf_match_get_person (match);

  if (winner == SF_PLAYER_NONE)
    return sf_phrase ("%s", _ ("With perfect play it was a tie from the start."));
  if (person == SF_PLAYER_NONE)
    return sf_phrase (_ ("Player %d had the win from the start, and kept it."), winner + 1);
  return sf_phrase ("%s", winner == person
                              ? _ ("You had the win from the start, and kept it.")
                              : _ ("Against perfect play, this game was lost from the start."));
}

static SfPhrase
tell_mistake (SfMatch *match, gint64 index)
{
  gboolean alone = sf_match_get_person (match) != SF_PLAYER_NONE;
  gint64 cost;

  if (index < 0)
    return sf_phrase ("%s", alone ? _ ("You made no mistake.") : _ ("Nobody made a mistake."));

  cost = sf_match_get_cost (match, (guint) index);
  if (alone)
    return sf_phrase (ngettext ("Still, your %s move cost you %s point.",
                                "Still, your %s move cost you %s points.", (gulong) cost),
                      count_move ((guint) index).text, sf_number (cost).text);
  return sf_phrase (ngettext ("Still, Player %d’s %s move cost %s point.",
                              "Still, Player %d’s %s move cost %s points.", (gulong) cost),
                    sf_player_at_turn ((guint64) index) + 1, count_move ((guint) index).text,
                    sf_number (cost).text);
}

SfReview
sf_review_match (SfMatch *match)
{
  guint length;
  SfReview review;

  g_return_val_if_fail (sf_match_is_finished (match), (SfReview){ 0 });

  length = sf_match_get_record (match)->length;
  review = (SfReview){ sf_outcome_get_winner (get_outcome (match, length)),
                       announce (match, get_outcome (match, length)),
                       .decisive = find_turning_move (match) };

  if (length == 0) {
    review.account = g_strdup (_ ("The game was over before it began: there is no move."));
  } else if (review.decisive >= 0) {
    review.account = tell_turn (match, (guint) review.decisive);
  } else {
    review.decisive = find_costliest_mistake (match);
    review.account = g_strjoin (" ", tell_fate (match, review.winner).text,
                                tell_mistake (match, review.decisive).text, NULL);
  }
  review.can_retry =
      review.decisive >= 0 && is_person (match, sf_player_at_turn ((guint64) review.decisive));
  return review;
}

void
sf_review_clear (SfReview *self)
{
  g_clear_pointer (&self->account, g_free);
}
