#include "ui/play/sf-match-pane.h"

#include "base/sf-enum.h"
#include "base/sf-number.h"
#include "engine/sf-opponent.h"
#include "ui/compat/sf-popovers.h"
#include "ui/play/sf-match-view.h"
#include "ui/play/sf-player-style.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWidget *token;
  GtkLabel *role;
  GtkLabel *score;
} Side;

struct _SfMatchPane {
  SfPane parent_instance;

  SfSession *session;
  SfMatch *match;
  char *refusal;

  SfMatchView *board;
  GtkWidget *overlay;
  GtkLabel *headline;
  GtkLabel *advice;
  GtkMenuButton *opponent;
  GtkLabel *near_name;
  Side near;
  Side far;
};

G_DEFINE_FINAL_TYPE (SfMatchPane, sf_match_pane, SF_TYPE_PANE)

SfBoardCanvas *
sf_match_pane_get_board (SfMatchPane *self)
{
  g_return_val_if_fail (SF_IS_MATCH_PANE (self), NULL);

  return SF_BOARD_CANVAS (self->board);
}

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
  SfMatchPane *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();

  for (SfOpponent opponent = 0; opponent <= SF_OPPONENT_PERSON; opponent++) {
    g_autofree char *action =
        g_strdup_printf ("win.opponent::%s", sf_enum_to_id (SF_TYPE_OPPONENT, opponent));

    g_menu_append (menu, name_opponent (opponent, sf_session_get_game (self->session)), action);
  }
  if (sf_match_get_person (self->match) != SF_PLAYER_NONE) {
    GMenu *sides = sf_menu_add_section (menu);

    g_menu_append (sides, _ ("You Move First"), "win.computer::second");
    g_menu_append (sides, _ ("The Computer Moves First"), "win.computer::first");
  }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

/* Where the last move decides, a side has no points, and its moves are counted instead. */
static void
show_side (const SfBoardFigure *figure, SfPlayer player, gboolean alone, const Side *side)
{
  GtkLabel *label = side->score;
  guint n_moves = (figure->variation->length + (player == SF_PLAYER_ONE)) / 2;
  gboolean has_points = figure->state->logic->get_gain != NULL;
  gint64 scores[2];

  sf_problem_get_scores (&figure->problem, figure->variation, scores);
  gtk_label_set_text (label, has_points
                                 ? sf_number (scores[player]).text
                                 : sf_phrase (ngettext ("%s move made", "%s moves made", n_moves),
                                              sf_number_grouped (n_moves).text)
                                       .text);
  gtk_widget_set_tooltip_text (
      GTK_WIDGET (label),
      has_points ? sf_phrase (_ ("The score of Player %d"), player + 1).text : NULL);
  gtk_label_set_text (side->role, alone ? sf_phrase (_ ("Player %d"), player + 1).text : "");
  sf_widget_set_class (label, "points", has_points);
  sf_widget_set_player (label, player);
  sf_widget_set_player (side->token, player);
}

static void
show_sides (SfMatchPane *self, const SfBoardFigure *figure)
{
  gboolean alone = sf_match_get_person (self->match) != SF_PLAYER_NONE;
  SfOpponent opponent;
  const char *name;

  g_object_get (self->match, "opponent", &opponent, NULL);
  name = name_opponent (opponent, figure->state->game);
  gtk_menu_button_set_label (self->opponent, alone ? name : sf_phrase (_ ("Player %d"), 2).text);
  sf_widget_set_accessible_name (self->opponent, name);
  gtk_label_set_text (self->near_name, alone ? _ ("You") : sf_phrase (_ ("Player %d"), 1).text);
  show_side (figure, figure->near, alone, &self->near);
  show_side (figure, figure->near == SF_PLAYER_ONE ? SF_PLAYER_TWO : SF_PLAYER_ONE, alone,
             &self->far);
}

static void
show_status (SfMatchPane *self, SfPlayer player, const char *headline, const char *advice)
{
  gtk_label_set_text (self->headline, headline);
  sf_widget_set_player (self->headline, player);
  gtk_label_set_text (self->advice, self->refusal ? self->refusal : advice);
  sf_widget_set_class (self->advice, "refusal", self->refusal != NULL);
}

static void
show_result (SfMatchPane *self, const SfBoardFigure *figure, gint64 outcome)
{
  SfPlayer person = sf_match_get_person (self->match);
  SfPlayer winner = sf_outcome_get_winner (outcome);
  SfPlayer mover = sf_board_figure_get_mover (figure);
  g_autofree char *neutral = sf_outcome_describe (figure->state->game, outcome);
  SfPhrase reason = sf_phrase (_ ("Player %d has no move left."), mover + 1);

  if (figure->state->logic->get_gain)
    reason = sf_phrase ("%s", _ ("No move is left, so the match is over."));
  else if (person != SF_PLAYER_NONE)
    reason = sf_phrase ("%s", mover == person ? _ ("You have no move left.")
                                              : _ ("The computer has no move left."));

  show_status (self, winner,
               person == SF_PLAYER_NONE || winner == SF_PLAYER_NONE ? neutral
               : winner == person                                   ? _ ("You won")
                                                                    : _ ("You lost"),
               reason.text);
}

static char *
give_hint (const SfBoardFigure *figure, const SfPly *ply)
{
  const SfState *state = figure->state;
  gint64 value = sf_value_for (sf_board_figure_get_mover (figure), ply->outcome);

  if (!sf_scoring_has_best_move (state->game->scoring, value))
    return g_strdup (_ ("Every move loses against perfect play."));
  return g_strdup_printf (
      state->logic->get_gain
          /* Translators: %s is a move, such as "Take 2 stones: −7". */
          ? _ ("Best: “%s”. Below each move is the final lead that it gives with perfect play.")
          : _ ("“%s” wins, and so does any move that is marked green."),
      sf_state_get_controls (state)->offer (state, ply->best).text);
}

static void
show_turn (SfMatchPane *self, const SfBoardFigure *figure, const SfPly *ply)
{
  SfPlayer mover = sf_board_figure_get_mover (figure);
  SfPhrase headline = sf_phrase (_ ("Player %d to move"), mover + 1);
  g_autofree char *advice = NULL;

  if (sf_match_get_person (self->match) != SF_PLAYER_NONE)
    headline =
        sf_phrase ("%s", sf_match_get_person (self->match) == mover ? _ ("Your turn")
                                                                    : _ ("The computer’s turn"));

  if (sf_match_get_failure (self->match))
    advice = g_strdup (sf_match_get_failure (self->match));
  else if (!sf_match_awaits_move (self->match))
    advice = g_strdup (sf_variation_equal (figure->variation, sf_match_get_record (self->match))
                           ? _ ("The computer is thinking…")
                           : _ ("Redo shows the computer’s move."));
  else if (figure->hinting && ply)
    advice = give_hint (figure, ply);
  else
    advice = g_strdup (sf_state_get_controls (figure->state)->instruct (figure->state).text);
  show_status (self, mover, headline.text, advice);
}

static void
refresh (SfMatchPane *self)
{
  g_auto (SfBoardFigure) figure = sf_board_canvas_get_figure (SF_BOARD_CANVAS (self->board));
  const SfPly *ply = sf_match_get_ply (self->match, figure.variation->length);
  const char *failure = sf_match_get_failure (self->match);

  show_sides (self, &figure);
  if (!sf_match_get_solution (self->match))
    show_status (self, SF_PLAYER_NONE, failure ? _ ("Not solved") : _ ("Solving…"),
                 failure ? failure : "");
  else if (ply && ply->status.n_moves == 0)
    show_result (self, &figure, ply->outcome);
  else if (ply || sf_state_has_move (figure.state))
    show_turn (self, &figure, ply);
  gtk_widget_queue_allocate (self->overlay);
}

static void
refused_cb (SfMatchPane *self, const char *reason)
{
  if (g_strcmp0 (reason, self->refusal) == 0)
    return;

  g_free (self->refusal);
  self->refusal = g_strdup (reason);
  refresh (self);
}

static gboolean
place_status_cb (SfMatchPane *self, GtkWidget *status, GdkRectangle *area)
{
  int width;
  int height;

  *area = sf_match_view_get_status_area (self->board);
  gtk_widget_measure (status, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  area->width = MAX (area->width, width);
  gtk_widget_measure (status, GTK_ORIENTATION_VERTICAL, area->width, &height, NULL, NULL, NULL);
  area->y -= MAX (height - area->height, 0);
  area->height = MAX (area->height, height);
  return TRUE;
}

static gboolean
focus_board_cb (gpointer board)
{
  gtk_widget_grab_focus (board);
  return G_SOURCE_REMOVE;
}

/* Whoever has chosen an opponent wants to move next. */
static void
opponent_changed_cb (SfMatchPane *self)
{
  if (gtk_widget_get_state_flags (GTK_WIDGET (self->opponent)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    sf_refocus_after_menu (self->board, focus_board_cb);
}

static void
follow_session (SfMatchPane *self)
{
  self->match = sf_session_get_match (self->session);
  g_object_set (self->board, "session", self->session, NULL);
  gtk_menu_button_set_create_popup_func (self->opponent, create_menu_cb, self, NULL);
  sf_listen (self->board, "refused", refused_cb, self);
  sf_listen (self->match, "changed", refresh, self);
  sf_listen (self->match, "notify", opponent_changed_cb, self);
  sf_listen (self->session, "notify::hide-answers", refresh, self);
  sf_listen (sf_session_get_analysis (self->session), "changed", refresh, self);
  refresh (self);
}

static void
sf_match_pane_finalize (GObject *object)
{
  g_free (SF_MATCH_PANE (object)->refusal);

  G_OBJECT_CLASS (sf_match_pane_parent_class)->finalize (object);
}

static void
sf_match_pane_class_init (SfMatchPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sf_match_pane_finalize;

  g_type_ensure (SF_TYPE_MATCH_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("play/sf-match-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfMatchPane, board);
  gtk_widget_class_bind_template_child (widget_class, SfMatchPane, overlay);
  gtk_widget_class_bind_template_child (widget_class, SfMatchPane, headline);
  gtk_widget_class_bind_template_child (widget_class, SfMatchPane, advice);
  gtk_widget_class_bind_template_child (widget_class, SfMatchPane, opponent);
  gtk_widget_class_bind_template_child (widget_class, SfMatchPane, near_name);
  gtk_widget_class_bind_template_child_full (widget_class, "near_token", FALSE,
                                             G_STRUCT_OFFSET (SfMatchPane, near.token));
  gtk_widget_class_bind_template_child_full (widget_class, "near_role", FALSE,
                                             G_STRUCT_OFFSET (SfMatchPane, near.role));
  gtk_widget_class_bind_template_child_full (widget_class, "near_score", FALSE,
                                             G_STRUCT_OFFSET (SfMatchPane, near.score));
  gtk_widget_class_bind_template_child_full (widget_class, "far_token", FALSE,
                                             G_STRUCT_OFFSET (SfMatchPane, far.token));
  gtk_widget_class_bind_template_child_full (widget_class, "far_role", FALSE,
                                             G_STRUCT_OFFSET (SfMatchPane, far.role));
  gtk_widget_class_bind_template_child_full (widget_class, "far_score", FALSE,
                                             G_STRUCT_OFFSET (SfMatchPane, far.score));
  gtk_widget_class_bind_template_callback (widget_class, place_status_cb);
  sf_class_bind_session (klass, SfMatchPane, follow_session);
}

static void
sf_match_pane_init (SfMatchPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
