#include "game/sf-scoring.h"

#include "base/sf-number.h"
#include "game/sf-game.h"

#include <glib/gi18n.h>

static char *
describe_margin (gint64 outcome)
{
  if (outcome == 0)
    return g_strdup (_ ("Tie"));
  return g_strdup_printf (_ ("Player %d wins by %s"), sf_outcome_get_winner (outcome) + 1,
                          sf_number (ABS (outcome)).text);
}

static SfPhrase
label_lead (gint64 value)
{
  if (ABS (value) == SF_INFINITY)
    return sf_phrase ("%s∞", value < 0 ? "−" : "+");
  return sf_phrase ("%s", sf_number_signed (value).text);
}

static char *
explain_lead (SfPlayer mover, gint64 value)
{
  if (mover == SF_PLAYER_NONE)
    return g_strdup_printf (_ ("Whoever moves here can force a lead of %s."),
                            sf_number_signed (value).text);
  return g_strdup_printf (
      _ ("Player %d moves here and can force a lead of %s on the remaining stones."), mover + 1,
      sf_number_signed (value).text);
}

static char *
explain_final_lead (SfPlayer mover, gint64 value, gint64 lead)
{
  return g_strdup_printf (
      /* Translators: the lead so far, a plus or minus sign, the value in the table, and the sum. */
      _ ("Player %d moves here, so Player 1’s final lead is %s so far %s %s = %s."), mover + 1,
      sf_number (lead).text, mover == SF_PLAYER_ONE ? "+" : "−", sf_number_operand (value).text,
      sf_number_signed (lead + sf_value_for (mover, value)).text);
}

static char *
explain_gain (gint64 gain, gint64 left)
{
  return g_strdup_printf (
      /* Translators: ends as in "so it is worth 6 − 7 = −1." */
      _ ("It scores %s and leaves the opponent a lead of %s on the remaining stones, so it is worth %s − %s = %s."),
      sf_number (gain).text, sf_number_signed (left).text, sf_number (gain).text,
      sf_number_operand (left).text, sf_number_signed (gain - left).text);
}

static char *
describe_lost_points (gint64 cost, const char *better)
{
  return g_strdup_printf (_ ("A mistake that cost %s. Better: %s."), sf_number (cost).text, better);
}

static char *
describe_scores (const gint64 scores[2])
{
  return g_strdup_printf (_ ("Player 1 has %s, and Player 2 has %s."), sf_number (scores[0]).text,
                          sf_number (scores[1]).text);
}

static GVariant *
export_scores (gint64 outcome, const gint64 scores[2])
{
  return g_variant_new_parsed ("{'margin': <%x>, 'scores': <[%x, %x]>}", outcome, scores[0],
                               scores[1]);
}

const SfScoring sf_scoring_points = {
  .bound = SF_INFINITY,
  .has_ties = TRUE,
  .describe = describe_margin,
  .label_value = label_lead,
  .label_outcome = label_lead,
  .explain_value = explain_lead,
  .explain_outcome = explain_final_lead,
  .explain_move = explain_gain,
  .describe_mistake = describe_lost_points,
  .describe_scores = describe_scores,
  .export_scores = export_scores,
  .value_legend =
      N_ ("A number is the lead of whoever moves there, and is subtracted from the move before."),
  .outcome_legend = N_ ("Minimax numbers: Player 1’s final lead, with the scores so far."),
  .tree_task =
      N_ ("Write Player 1’s final lead into each node of the game tree, and mark the best moves."),
  .result_task = N_ ("Who wins with perfect play, and by how much? Which first move is best?"),
};

static char *
describe_winner (gint64 outcome)
{
  return g_strdup_printf (_ ("Player %d wins"), sf_outcome_get_winner (outcome) + 1);
}

static SfPhrase
label_result (gint64 value)
{
  /* Translators: said of the player to move. */
  return sf_phrase ("%s", value > 0 ? _ ("wins") : _ ("loses"));
}

static SfPhrase
label_winner (gint64 outcome)
{
  /* Translators: short for "Player 1" or "Player 2". */
  return sf_phrase (_ ("P%d"), sf_outcome_get_winner (outcome) + 1);
}

static char *
explain_result (SfPlayer mover, gint64 value)
{
  if (mover == SF_PLAYER_NONE)
    return g_strdup (value > 0 ? _ ("Whoever moves here wins.") : _ ("Whoever moves here loses."));
  return g_strdup_printf (value > 0 ? _ ("Here Player %d is to move, and wins.")
                                    : _ ("Here Player %d is to move, and loses."),
                          mover + 1);
}

static char *
explain_winner (SfPlayer mover, gint64 value, gint64 lead)
{
  return explain_result (mover, value);
}

static char *
explain_handover (gint64 gain, gint64 left)
{
  return g_strdup (left < 0 ? _ ("After it the opponent loses, whatever they do.")
                            : _ ("After it the opponent can force a win."));
}

static char *
describe_lost_win (gint64 cost, const char *better)
{
  return g_strdup_printf (_ ("A mistake that gave away the win. Better: %s."), better);
}

const SfScoring sf_scoring_win_or_lose = {
  .bound = 1,
  .describe = describe_winner,
  .label_value = label_result,
  .label_outcome = label_winner,
  .explain_value = explain_result,
  .explain_outcome = explain_winner,
  .explain_move = explain_handover,
  .describe_mistake = describe_lost_win,
  .value_legend =
      N_ ("A node says how whoever moves there fares, so a good move leads to “loses”."),
  .outcome_legend = N_ ("P1: Player 1 wins from there. P2: Player 2 does."),
  .tree_task = N_ ("Write the winner into each node of the game tree, and mark the winning moves."),
  .result_task = N_ ("Who wins with perfect play? Give a winning first move, if there is one."),
};

char *
sf_outcome_describe (const SfGame *game, gint64 outcome)
{
  return game->scoring->describe (outcome);
}
