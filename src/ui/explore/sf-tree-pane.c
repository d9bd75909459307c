#include "ui/explore/sf-tree-pane.h"

#include "scene/sf-call-figure.h"
#include "session/sf-session.h"
#include "ui/canvas/sf-legend-view.h"
#include "ui/explore/sf-tree-view.h"
#include "ui/step/sf-call-view.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfTreePane {
  SfPane parent_instance;

  SfSession *session;
  GtkScrolledWindow *scroller;
  SfLegendView *legend;
  GMenuModel *tree_menu;
  GMenuModel *zoom_menu;
};

G_DEFINE_FINAL_TYPE (SfTreePane, sf_tree_pane, SF_TYPE_PANE)

static void
tree_changed_cb (SfTreePane *self)
{
  SfTreeModel *tree_model = sf_session_get_tree_model (self->session);
  SfTree *tree = sf_tree_model_get_tree (tree_model);
  const char *failure = sf_tree_model_get_failure (tree_model);
  g_autofree char *meaning = tree ? sf_tree_describe (tree) : NULL;

  if (!failure && tree && tree->cut_short)
    failure = _ ("The tree is too large to unfold further. Fold a part of it first.");
  sf_pane_set_subtitle (SF_PANE (self), failure ? failure : meaning);
  sf_legend_view_show_tree (self->legend, tree);
}

static void
solver_changed_cb (SfTreePane *self)
{
  g_autofree char *meaning = sf_call_tree_describe (
      sf_session_get_problem (self->session).rules->game, sf_session_get_solver (self->session));

  sf_pane_set_subtitle (SF_PANE (self), meaning);
}

static void
sf_tree_pane_class_init (SfTreePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SF_TYPE_LEGEND_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("explore/sf-tree-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfTreePane, scroller);
  gtk_widget_class_bind_template_child (widget_class, SfTreePane, tree_menu);
  gtk_widget_class_bind_template_child (widget_class, SfTreePane, zoom_menu);
  gtk_widget_class_bind_template_child (widget_class, SfTreePane, legend);
  sf_class_bind_session (klass, SfTreePane, NULL);
}

static void
sf_tree_pane_init (SfTreePane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sf_tree_pane_choose_tree (SfTreePane *self, gboolean of_calls)
{
  SfCanvas *view;

  g_return_if_fail (SF_IS_TREE_PANE (self));

  view = g_object_new (of_calls ? SF_TYPE_CALL_VIEW : SF_TYPE_TREE_VIEW, "session", self->session,
                       NULL);
  gtk_scrolled_window_set_child (self->scroller, GTK_WIDGET (view));
  sf_pane_set_canvas (SF_PANE (self), view);
  g_object_set (self, "title", of_calls ? _ ("Call tree") : _ ("Game tree"), "menu",
                of_calls ? self->zoom_menu : self->tree_menu, NULL);
  if (of_calls) {
    sf_legend_view_show_calls (self->legend);
    sf_listen (self->session, "notify::solver", solver_changed_cb, self);
    solver_changed_cb (self);
  } else {
    sf_listen (sf_session_get_tree_model (self->session), "changed", tree_changed_cb, self);
  }
}
