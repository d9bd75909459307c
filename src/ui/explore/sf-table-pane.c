#include "ui/explore/sf-table-pane.h"

#include "ui/explore/sf-check-dialog.h"
#include "ui/explore/sf-table-view.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfTablePane {
  SfPane parent_instance;

  SfSession *session;
  GtkScrolledWindow *scroller;
  GtkWidget *styles;
  GtkToggleButton *style_buttons[3];
  GtkWidget *check;
  GtkLabel *meaning;
  GtkWidget *explanation;
  GtkLabel *formula;
  GtkLabel *sentence;
};

G_DEFINE_FINAL_TYPE (SfTablePane, sf_table_pane, SF_TYPE_PANE)

/* The table holds the mover's lead and the tree Player 1's, so a node gets a sentence that joins
 * them. */
static char *
explain_node (SfTablePane *self)
{
  const SfVariation *variation = sf_selection_get_node (sf_session_get_selection (self->session));
  SfTree *tree = sf_outline_get_tree (sf_session_get_outline (self->session));
  guint32 node = tree && variation && variation->length > 0 && !tree->merged
                     ? sf_tree_find (tree, variation)
                     : SF_NO_NODE;

  return node != SF_NO_NODE ? sf_tree_explain_node (tree, node) : NULL;
}

static void
explain (SfTablePane *self)
{
  const SfExplanation *explanation =
      sf_selection_get_explanation (sf_session_get_selection (self->session));
  gboolean hidden = sf_session_get_hide_answers (self->session);
  g_autofree char *bridge = explain_node (self);
  g_autofree char *sentence = explanation->sentence
                                  ? g_strjoin (" ", explanation->sentence, bridge, NULL)
                                  : g_strdup (bridge);

  sf_label_set_whole (self->formula, explanation->formula);
  gtk_widget_set_visible (GTK_WIDGET (self->formula), explanation->formula && !hidden);
  sf_label_set_whole (self->sentence,
                      hidden     ? _ ("The answers are hidden. Press F4 to show them.")
                      : sentence ? sentence
                                 : _ ("Select a cell of the table to see how it comes about."));
}

static char *
describe_table (const SfTable *table, SfTableStyle wanted)
{
  if (!table->has_styles || !table->note || wanted == SF_TABLE_PLAIN)
    return g_strdup (table->caption);
  return g_strjoin (
      " ", table->note,
      table->style == SF_TABLE_FOLDED ? _ ("The ringed values are exceptions.") : NULL, NULL);
}

static void
refresh (SfTablePane *self)
{
  SfTable *table = sf_session_get_shown_table (self->session);
  SfProblem problem = sf_session_get_problem (self->session);
  const SfGame *game = problem.position->game;
  gboolean exploring = sf_session_get_mode (self->session) == SF_MODE_EXPLORE;
  gboolean editing = exploring && !sf_session_get_presenting (self->session);
  SfTableStyle style = sf_analysis_get_table_style (sf_session_get_analysis (self->session));
  g_autofree char *meaning = table ? describe_table (table, style) : NULL;

  sf_label_set_whole (self->meaning, meaning);
  gtk_widget_set_visible (GTK_WIDGET (self->meaning), exploring);
  gtk_widget_set_visible (self->styles, table && exploring && table->has_styles);
  gtk_toggle_button_set_active (self->style_buttons[style], TRUE);
  gtk_widget_set_visible (self->check, editing && game->can_check_table &&
                                           game->can_check_table (problem.rules));
  gtk_widget_set_visible (self->explanation, table && exploring);
  explain (self);
}

static void
style_toggled_cb (SfTablePane *self, GtkToggleButton *button)
{
  for (SfTableStyle style = 0; style < G_N_ELEMENTS (self->style_buttons); style++) {
    if (button == self->style_buttons[style] && gtk_toggle_button_get_active (button))
      sf_analysis_set_table_style (sf_session_get_analysis (self->session), style);
  }
}

static void
check_clicked_cb (SfTablePane *self)
{
  sf_dialog_present (sf_check_dialog_new (self->session), self);
}

static void
sf_table_pane_class_init (SfTablePaneClass *klass)
{
  static const char *const style_ids[] = { "plain", "folded", "plot" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("explore/sf-table-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfTablePane, scroller);
  gtk_widget_class_bind_template_child (widget_class, SfTablePane, styles);
  gtk_widget_class_bind_template_child (widget_class, SfTablePane, check);
  gtk_widget_class_bind_template_child (widget_class, SfTablePane, meaning);
  gtk_widget_class_bind_template_child (widget_class, SfTablePane, explanation);
  gtk_widget_class_bind_template_child (widget_class, SfTablePane, formula);
  gtk_widget_class_bind_template_child (widget_class, SfTablePane, sentence);
  for (guint i = 0; i < G_N_ELEMENTS (style_ids); i++)
    gtk_widget_class_bind_template_child_full (
        widget_class, style_ids[i], FALSE,
        (gssize) (offsetof (SfTablePane, style_buttons) + i * sizeof (gpointer)));
  gtk_widget_class_bind_template_callback (widget_class, style_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, check_clicked_cb);
}

static void
sf_table_pane_init (SfTablePane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->formula), GTK_TEXT_DIR_LTR);
}

GtkWidget *
sf_table_pane_new (SfSession *session)
{
  SfTablePane *self = g_object_new (SF_TYPE_TABLE_PANE, NULL);

  self->session = session;
  gtk_scrolled_window_set_child (self->scroller, sf_table_view_new (session));
  sf_listen (session, "notify", refresh, self);
  sf_listen (sf_session_get_selection (session), "changed", refresh, self);
  sf_listen (sf_session_get_outline (session), "changed", explain, self);
  return GTK_WIDGET (self);
}
