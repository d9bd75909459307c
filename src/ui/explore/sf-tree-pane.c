#include "ui/explore/sf-tree-pane.h"

#include "scene/sf-call-figure.h"
#include "session/sf-session.h"
#include "ui/explore/sf-tree-view.h"
#include "ui/step/sf-call-view.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfTreePane {
  SfPane parent_instance;

  SfSession *session;
  GtkScrolledWindow *scroller;
  GtkWidget *options;
  GtkLabel *legend;
};

G_DEFINE_FINAL_TYPE (SfTreePane, sf_tree_pane, SF_TYPE_PANE)

static void
show_legend (SfTreePane *self, const char *legend, gboolean with_players)
{
  g_autofree char *text =
      g_strconcat (with_players ? _ ("● Player 1 to move    ■ Player 2 to move") : "",
                   with_players ? "    " : "", legend, NULL);
  g_auto (GStrv) entries = g_strsplit (text, "    ", -1);
  g_autoptr (GString) unbroken = g_string_new (NULL);

  /* A line breaks between the entries, not inside one. */
  for (char **entry = entries; *entry; entry++) {
    g_autoptr (GString) words = g_string_new (*entry);

    if (entries[1])
      g_string_replace (words, " ", "\u00a0", 0);
    g_string_append_printf (unbroken, "%s%s", entry > entries ? "    " : "", words->str);
  }
  sf_label_set_whole (self->legend, unbroken->str);
}

static void
tree_changed_cb (SfTreePane *self)
{
  SfTreeModel *tree_model = sf_session_get_tree_model (self->session);
  SfTree *tree = sf_tree_model_get_tree (tree_model);

  if (sf_tree_model_get_failure (tree_model) || !tree)
    show_legend (self, sf_tree_model_get_failure (tree_model), FALSE);
  else if (tree->cut_short)
    show_legend (self, _ ("The tree is too large to unfold further. Fold a part of it first."),
                 FALSE);
  else
    show_legend (self, sf_tree_get_legend (tree), !tree->merged);
}

static void
solver_changed_cb (SfTreePane *self)
{
  show_legend (self, sf_call_figure_get_legend (sf_session_get_solver (self->session)), TRUE);
}

static void
sf_tree_pane_class_init (SfTreePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("explore/sf-tree-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfTreePane, scroller);
  gtk_widget_class_bind_template_child (widget_class, SfTreePane, options);
  gtk_widget_class_bind_template_child (widget_class, SfTreePane, legend);
  sf_class_bind_session (klass, SfTreePane, NULL);
}

static void
sf_tree_pane_init (SfTreePane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_name_icon_buttons (GTK_WIDGET (self));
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
  g_object_set (self, "title", of_calls ? _ ("Call tree") : _ ("Game tree"), NULL);
  gtk_widget_set_visible (self->options, !of_calls);
  if (of_calls) {
    sf_listen (self->session, "notify::solver", solver_changed_cb, self);
    solver_changed_cb (self);
  } else {
    sf_listen (sf_session_get_tree_model (self->session), "changed", tree_changed_cb, self);
  }
}
