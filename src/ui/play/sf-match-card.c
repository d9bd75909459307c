#include "ui/play/sf-match-card.h"

#include "base/sf-enum.h"
#include "engine/sf-opponent.h"
#include "session/sf-session.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfMatchCard {
  SfHeadline parent_instance;

  SfSession *session;
  SfMatch *match;
  GtkMenuButton *opponent;
};

G_DEFINE_FINAL_TYPE (SfMatchCard, sf_match_card, SF_TYPE_HEADLINE)

static const char *
name_opponent (SfOpponent opponent, const SfGame *game)
{
  if (opponent == SF_OPPONENT_WEAK)
    return sf_game_has_greedy_move (game) ? _ ("Greedy Computer") : _ ("Random Computer");
  return opponent == SF_OPPONENT_PERFECT ? _ ("Perfect Computer") : _ ("Two People");
}

static void
create_menu_cb (GtkMenuButton *button, gpointer data)
{
  SfMatchCard *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();
  GMenu *sides;

  for (SfOpponent opponent = 0; opponent <= SF_OPPONENT_PERSON; opponent++) {
    g_autofree char *action =
        g_strdup_printf ("win.opponent::%s", sf_enum_to_id (SF_TYPE_OPPONENT, opponent));

    g_menu_append (menu, name_opponent (opponent, sf_session_get_game (self->session)), action);
  }
  sides = sf_menu_add_section (menu);
  g_menu_append (sides, _ ("You Move First"), "win.computer::second");
  g_menu_append (sides, _ ("The Computer Moves First"), "win.computer::first");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static const char *
get_advice (SfMatchCard *self, const SfPly *ply)
{
  if (sf_match_get_failure (self->match))
    return sf_match_get_failure (self->match);
  if (ply && ply->status.n_moves == 0)
    return _ ("No move is left, so the match is over.");
  if (sf_match_awaits_move (self->match))
    return _ ("Choose a move on the board.");
  if (!sf_variation_equal (sf_match_get_variation (self->match), sf_match_get_record (self->match)))
    return _ ("Redo shows the computer’s move.");
  return _ ("The computer is thinking…");
}

/* NULL in a game without scores. */
static char *
list_scores (const SfProblem *problem, const SfVariation *variation)
{
  const SfScoring *scoring = problem->rules->game->scoring;
  gint64 scores[2];

  sf_problem_get_scores (problem, variation, scores);
  return scoring->label_scores ? scoring->label_scores (scores) : NULL;
}

static void
refresh (SfMatchCard *self)
{
  SfSolution *solution = sf_match_get_solution (self->match);
  const SfVariation *variation = sf_match_get_variation (self->match);
  const SfPly *ply = sf_match_get_ply (self->match, variation->length);
  const char *failure = sf_match_get_failure (self->match);
  SfPlayer player = sf_player_at_turn (variation->length);
  g_autofree char *headline = NULL;
  g_autofree char *scores = NULL;
  g_autofree char *sentence = NULL;
  const SfGame *game;
  SfOpponent opponent;

  if (!solution) {
    sf_headline_show (SF_HEADLINE (self), SF_PLAYER_NONE,
                      failure ? _ ("Not solved") : _ ("Solving…"), failure);
    return;
  }

  game = solution->problem.position->game;
  g_object_get (self->match, "opponent", &opponent, NULL);
  gtk_menu_button_set_label (self->opponent, name_opponent (opponent, game));

  if (ply && ply->status.n_moves == 0) {
    player = sf_outcome_get_winner (ply->outcome);
    headline = sf_outcome_describe (game, ply->outcome);
  } else {
    headline = g_strdup_printf (_ ("Player %d to move"), player + 1);
  }
  scores = list_scores (&solution->problem, variation);
  sentence = g_strconcat (scores ? scores : "", scores ? "\n" : "", get_advice (self, ply), NULL);
  sf_headline_show (SF_HEADLINE (self), player, headline, sentence);
}

static void
follow_session (SfMatchCard *self)
{
  self->match = sf_session_get_match (self->session);
  gtk_menu_button_set_create_popup_func (self->opponent, create_menu_cb, self, NULL);
  sf_listen (self->match, "changed", refresh, self);
  sf_listen (sf_session_get_analysis (self->session), "changed", refresh, self);
  refresh (self);
}

static void
sf_match_card_class_init (SfMatchCardClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               SF_UI_RESOURCE ("play/sf-match-card.ui"));
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (klass), SfMatchCard, opponent);
  sf_class_bind_session (klass, SfMatchCard, follow_session);
}

static void
sf_match_card_init (SfMatchCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_name_icon_buttons (GTK_WIDGET (self));
}
