#include "ui/play/sf-moves-pane.h"

#include "session/sf-review.h"
#include "session/sf-session.h"
#include "ui/compat/sf-gtk-fixes.h"
#include "ui/play/sf-move-list.h"
#include "ui/play/sf-player-style.h"
#include "ui/play/sf-review-chart.h"

#include <glib/gi18n.h>

struct _SfMovesPane {
  SfPane parent_instance;

  SfSession *session;
  SfMatch *match;
  guint before_decisive; /* the number of moves */

  GtkWidget *review;
  GtkLabel *headline;
  GtkLabel *account;
  SfReviewChart *chart;
  GtkWidget *retry;
};

G_DEFINE_FINAL_TYPE (SfMovesPane, sf_moves_pane, SF_TYPE_PANE)

/* NULL until it is asked for, or the game is over. */
static char *
evaluate (SfMovesPane *self)
{
  const SfPly *ply = sf_match_get_ply (self->match, sf_match_get_variation (self->match)->length);
  g_autofree char *outcome = NULL;

  if (!ply)
    return NULL;

  outcome = sf_outcome_describe (sf_session_get_game (self->session), ply->outcome);
  if (ply->status.n_moves == 0)
    return g_steal_pointer (&outcome);
  if (!sf_match_get_hints (self->match) || sf_session_get_hide_answers (self->session))
    return NULL;
  /* Translators: %s is a result, such as "Player 1 wins by 3". */
  return g_strdup_printf (_ ("With perfect play: %s"), outcome);
}

static void
refresh (SfMovesPane *self)
{
  gboolean shown =
      sf_match_is_finished (self->match) && !sf_session_get_hide_answers (self->session);
  g_auto (SfReview) review = shown ? sf_review_match (self->match) : (SfReview){ .decisive = -1 };
  g_autofree char *evaluation = evaluate (self);

  sf_pane_set_subtitle (SF_PANE (self), evaluation);
  self->before_decisive = (guint) MAX (review.decisive, 0);
  gtk_label_set_text (self->headline, review.headline.text);
  sf_widget_set_player (self->headline, review.winner);
  gtk_label_set_text (self->account, shown ? review.account : "");
  sf_canvas_describe (SF_CANVAS (self->chart), shown ? review.account : "");
  sf_review_chart_mark (self->chart, review.decisive);
  sf_widget_set_shown (GTK_WIDGET (self->chart), sf_match_get_record (self->match)->length > 0);
  sf_widget_set_shown (self->retry, review.can_retry);
  sf_widget_set_shown (self->review, shown);
}

static void
focus_board_cb (SfMovesPane *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.edit-board", NULL);
}

static void
retry_cb (SfMovesPane *self)
{
  sf_match_retry (self->match, self->before_decisive);
  focus_board_cb (self);
}

static void
explain_cb (SfMovesPane *self)
{
  g_autoptr (SfVariation) before =
      sf_variation_new (sf_match_get_record (self->match)->moves, self->before_decisive);

  sf_change_begin ();
  sf_session_set_mode (self->session, SF_MODE_EXPLORE);
  sf_selection_pick_node (sf_session_get_selection (self->session), before);
  sf_change_end ();
}

static void
follow_session (SfMovesPane *self)
{
  self->match = sf_session_get_match (self->session);
  sf_listen (self->match, "changed", refresh, self);
  sf_listen (self->session, "notify::hide-answers", refresh, self);
  refresh (self);
}

static void
sf_moves_pane_class_init (SfMovesPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SF_TYPE_MOVE_LIST);
  g_type_ensure (SF_TYPE_REVIEW_CHART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("play/sf-moves-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfMovesPane, review);
  gtk_widget_class_bind_template_child (widget_class, SfMovesPane, headline);
  gtk_widget_class_bind_template_child (widget_class, SfMovesPane, account);
  gtk_widget_class_bind_template_child (widget_class, SfMovesPane, chart);
  gtk_widget_class_bind_template_child (widget_class, SfMovesPane, retry);
  gtk_widget_class_bind_template_callback (widget_class, focus_board_cb);
  gtk_widget_class_bind_template_callback (widget_class, retry_cb);
  gtk_widget_class_bind_template_callback (widget_class, explain_cb);
  sf_class_bind_session (klass, SfMovesPane, follow_session);
}

static void
sf_moves_pane_init (SfMovesPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
