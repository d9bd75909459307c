#include "ui/play/sf-moves-pane.h"

#include "session/sf-session.h"
#include "ui/canvas/sf-chart-view.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfMovesPane {
  SfPane parent_instance;

  SfSession *session;
  SfMatch *match;
  GtkListBox *moves;
  GtkStringList *titles;
  GtkAdjustment *scroll;
  SfChartView *chart;
};

G_DEFINE_FINAL_TYPE (SfMovesPane, sf_moves_pane, SF_TYPE_PANE)

static char *
name_move (SfMovesPane *self, guint index, SfMove move)
{
  const SfProblem *problem = &sf_match_get_solution (self->match)->problem;
  g_autoptr (SfVariation) before =
      sf_variation_new (sf_match_get_record (self->match)->moves, index);

  return sf_problem_name_move (problem, before, move, SF_WORDS_FULL);
}

static gboolean
is_mistake (SfMovesPane *self, guint n_moves)
{
  return n_moves > 0 && !sf_session_get_hide_answers (self->session) &&
         sf_match_get_cost (self->match, n_moves - 1) > 0;
}

static char *
judge (SfMovesPane *self, guint n_moves)
{
  const SfGame *game = sf_session_get_game (self->session);
  const SfPly *ply = sf_match_get_ply (self->match, n_moves);
  g_autofree char *text = NULL;

  if (!ply || sf_session_get_hide_answers (self->session))
    return g_strdup ("");

  if (!is_mistake (self, n_moves)) {
    text = sf_outcome_describe (game, ply->outcome);
    /* Translators: followed by "Player 1 wins by 3" or the like. */
    return g_strdup_printf (_ ("With perfect play: %s"), text);
  }

  text = name_move (self, n_moves - 1, ply[-1].best);
  return game->scoring->describe_mistake (sf_match_get_cost (self->match, n_moves - 1), text);
}

static char *
name_row (SfMovesPane *self, guint n_moves)
{
  g_autofree char *move = NULL;

  if (n_moves == 0)
    return g_strdup (_ ("Start"));

  move = name_move (self, n_moves - 1, sf_match_get_record (self->match)->moves[n_moves - 1]);
  /* Translators: the number of a move, who made it, and the move, as in "3. Player 1: take 2". */
  return g_strdup_printf (_ ("%u. Player %d: %s"), n_moves, sf_player_at_turn (n_moves - 1) + 1,
                          move);
}

static GtkWidget *
create_row (gpointer title, gpointer data)
{
  return g_object_new (ADW_TYPE_ACTION_ROW, "title", gtk_string_object_get_string (title),
                       "activatable", TRUE, NULL);
}

static void
show_verdict (SfMovesPane *self, guint n_moves)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->moves, (int) n_moves);
  g_autofree char *verdict = judge (self, n_moves);
  g_autofree char *subtitle = g_markup_escape_text (verdict, -1);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle);
  sf_widget_set_class (row, "mistake", is_mistake (self, n_moves));
}

static void
show_chart (SfMovesPane *self, guint n_rows)
{
  const SfScoring *scoring = sf_session_get_game (self->session)->scoring;
  guint cursor = sf_match_get_variation (self->match)->length;
  g_autofree SfChartPoint *points = g_new (SfChartPoint, n_rows + 1);
  g_autofree char *verdict = judge (self, cursor);
  SfSeries series = { .points = points };

  for (guint i = 0; i < n_rows && sf_match_get_ply (self->match, i) &&
                    !sf_session_get_hide_answers (self->session);
       i++)
    points[series.n_points++] =
        (SfChartPoint){ i, (double) sf_match_get_ply (self->match, i)->outcome,
                        is_mistake (self, i) ? SF_POINT_FLAGGED : SF_POINT_PLAIN };

  sf_chart_view_set_figure (self->chart, &(SfChartFigure){
                                             .series = &series,
                                             .n_series = 1,
                                             .axis = sf_axis_for_scoring (scoring),
                                             .x_title = _ ("moves made"),
                                             .y_title = _ (scoring->chart_title),
                                             .selected = cursor,
                                         });
  sf_canvas_describe (SF_CANVAS (self->chart), verdict);
}

static void
refresh (SfMovesPane *self)
{
  guint n_rows =
      sf_match_get_solution (self->match) ? sf_match_get_record (self->match)->length + 1 : 0;
  g_auto (GStrv) titles = g_new0 (char *, n_rows + 1);

  for (guint i = 0; i < n_rows; i++)
    titles[i] = name_row (self, i);
  sf_string_list_assign (self->titles, (const char *const *) titles);
  for (guint i = 0; i < n_rows; i++)
    show_verdict (self, i);
  gtk_list_box_select_row (self->moves,
                           gtk_list_box_get_row_at_index (
                               self->moves, (int) sf_match_get_variation (self->match)->length));
  show_chart (self, n_rows);
}

static void
list_grew_cb (SfMovesPane *self)
{
  if (sf_variation_equal (sf_match_get_variation (self->match), sf_match_get_record (self->match)))
    gtk_adjustment_set_value (self->scroll, gtk_adjustment_get_upper (self->scroll));
}

static void
row_activated_cb (SfMovesPane *self, GtkListBoxRow *row)
{
  sf_match_jump (self->match, gtk_list_box_row_get_index (row));
}

static void
follow_session (SfMovesPane *self)
{
  self->match = sf_session_get_match (self->session);
  sf_listen (self->chart, "picked", sf_match_jump, self->match);
  sf_listen (self->scroll, "notify::upper", list_grew_cb, self);
  sf_listen (self->match, "changed", refresh, self);
  sf_listen (self->session, "notify::hide-answers", refresh, self);
  refresh (self);
}

static void
sf_moves_pane_class_init (SfMovesPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SF_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("play/sf-moves-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfMovesPane, moves);
  gtk_widget_class_bind_template_child (widget_class, SfMovesPane, titles);
  gtk_widget_class_bind_template_child (widget_class, SfMovesPane, scroll);
  gtk_widget_class_bind_template_child (widget_class, SfMovesPane, chart);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  sf_class_bind_session (klass, SfMovesPane, follow_session);
}

static void
sf_moves_pane_init (SfMovesPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_bind_model (self->moves, G_LIST_MODEL (self->titles), create_row, NULL, NULL);
}
