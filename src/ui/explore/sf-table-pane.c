#include "ui/explore/sf-table-pane.h"

#include "session/sf-session.h"
#include "ui/explore/sf-nim-sum-view.h"
#include "ui/explore/sf-table-view.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfTablePane {
  SfPane parent_instance;

  SfSession *session;
  GMenu *styles; /* holds `all_styles` while the table has them */
  GMenuModel *all_styles;
  GtkWidget *switcher;
  GtkToggleButton *nim_sum_button;
  GtkToggleButton *table_button;
  GtkWidget *table_page;
  GtkWidget *nim_sum_page;
  GtkWidget *explanation;
  GtkLabel *formula;
  GtkLabel *sentence;
};

G_DEFINE_FINAL_TYPE (SfTablePane, sf_table_pane, SF_TYPE_PANE)

/* A classic minimax number is not the one in the table, so it gets a sentence that joins them. */
static char *
explain_node (SfTablePane *self)
{
  const SfVariation *variation = sf_selection_get_node (sf_session_get_selection (self->session));
  SfTree *tree = sf_tree_model_get_tree (sf_session_get_tree_model (self->session));
  guint32 node = tree && variation && variation->length > 0 && tree->numbers == SF_NUMBERS_FINAL
                     ? sf_tree_find (tree, variation)
                     : SF_NO_NODE;

  return node != SF_NO_NODE ? sf_tree_explain_node (tree, node) : NULL;
}

static void
show_explanation (SfTablePane *self, const char *formula, const char *sentence)
{
  gboolean hidden = sf_session_get_hide_answers (self->session);

  sf_label_set_whole (self->formula, formula);
  gtk_widget_set_visible (GTK_WIDGET (self->formula), formula && !hidden);
  sf_label_set_whole (self->sentence,
                      hidden ? _ ("The answers are hidden. Press F4 to show them.") : sentence);
  gtk_widget_set_visible (self->explanation, sentence != NULL);
}

static void
explain_cell (SfTablePane *self)
{
  const SfExplanation *explanation =
      sf_selection_get_explanation (sf_session_get_selection (self->session));
  g_autofree char *bridge = explain_node (self);
  g_autofree char *sentence = explanation->sentence
                                  ? g_strjoin (" ", explanation->sentence, bridge, NULL)
                                  : g_strdup (bridge);

  show_explanation (self, explanation->formula,
                    sentence ? sentence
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
offer_styles (SfTablePane *self, gboolean offered)
{
  if (!offered)
    g_menu_remove_all (self->styles);
  else if (g_menu_model_get_n_items (G_MENU_MODEL (self->styles)) == 0)
    g_menu_append_section (self->styles, NULL, self->all_styles);
}

static void
show_table (SfTablePane *self, gboolean exploring)
{
  SfTable *table = sf_session_get_shown_table (self->session);
  SfTableStyle style = sf_analysis_get_table_style (sf_session_get_analysis (self->session));
  g_autofree char *meaning = table ? describe_table (table, style) : NULL;

  sf_pane_set_subtitle (SF_PANE (self), meaning);
  offer_styles (self, table && exploring && table->has_styles);
  if (table && exploring)
    explain_cell (self);
  else
    show_explanation (self, NULL, NULL);
}

static void
show_nim_sum (SfTablePane *self, SfNimSumModel *model)
{
  const SfNimSum *sum = sf_nim_sum_model_get_sum (model);
  g_autofree char *sentence = sum ? sf_nim_sum_explain (sum) : NULL;

  offer_styles (self, FALSE);
  if (sf_model_is_debouncing (model))
    return;
  sf_pane_set_subtitle (SF_PANE (self), sum ? sum->caption.text : NULL);
  show_explanation (self, NULL, sentence);
}

static void
refresh (SfTablePane *self)
{
  SfNimSumModel *model = sf_session_get_nim_sum_model (self->session);
  gboolean exploring = sf_session_get_mode (self->session) == SF_MODE_EXPLORE;
  gboolean nim_sum = exploring && sf_nim_sum_model_get_chosen (model);

  g_object_set (self, "title", nim_sum ? _ ("Nim-sum") : _ ("DP table"), NULL);
  gtk_widget_set_visible (self->switcher, exploring && sf_nim_sum_model_is_offered (model));
  gtk_toggle_button_set_active (nim_sum ? self->nim_sum_button : self->table_button, TRUE);
  gtk_widget_set_visible (self->table_page, !nim_sum);
  gtk_widget_set_visible (self->nim_sum_page, nim_sum);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "table.check", exploring);
  if (nim_sum)
    show_nim_sum (self, model);
  else
    show_table (self, exploring);
}

static void
switch_cb (SfTablePane *self, GtkToggleButton *button)
{
  sf_nim_sum_model_set_chosen (sf_session_get_nim_sum_model (self->session),
                               button == self->nim_sum_button);
}

static void
check_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_object_set (SF_TABLE_PANE (widget)->session, "subject", SF_SUBJECT_TABLE, "mode", SF_MODE_CHECK,
                NULL);
}

static void
follow_session (SfTablePane *self)
{
  sf_listen (self->session, "notify", refresh, self);
  sf_listen (sf_session_get_selection (self->session), "changed", refresh, self);
  sf_listen (sf_session_get_playback (self->session), "changed", refresh, self);
  sf_listen (sf_session_get_tree_model (self->session), "changed", refresh, self);
  sf_listen (sf_session_get_nim_sum_model (self->session), "changed", refresh, self);
}

static void
sf_table_pane_class_init (SfTablePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SF_TYPE_NIM_SUM_VIEW);
  g_type_ensure (SF_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("explore/sf-table-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfTablePane, styles);
  gtk_widget_class_bind_template_child (widget_class, SfTablePane, all_styles);
  gtk_widget_class_bind_template_child (widget_class, SfTablePane, switcher);
  gtk_widget_class_bind_template_child (widget_class, SfTablePane, nim_sum_button);
  gtk_widget_class_bind_template_child (widget_class, SfTablePane, table_button);
  gtk_widget_class_bind_template_child (widget_class, SfTablePane, table_page);
  gtk_widget_class_bind_template_child (widget_class, SfTablePane, nim_sum_page);
  gtk_widget_class_bind_template_child (widget_class, SfTablePane, explanation);
  gtk_widget_class_bind_template_child (widget_class, SfTablePane, formula);
  gtk_widget_class_bind_template_child (widget_class, SfTablePane, sentence);
  gtk_widget_class_bind_template_callback (widget_class, switch_cb);
  gtk_widget_class_install_action (widget_class, "table.check", NULL, check_cb);
  sf_class_bind_session (klass, SfTablePane, follow_session);
}

static void
sf_table_pane_init (SfTablePane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->formula), GTK_TEXT_DIR_LTR);
}
