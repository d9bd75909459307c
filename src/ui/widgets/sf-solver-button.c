#include "ui/widgets/sf-solver-button.h"

#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

static void
create_menu_cb (GtkMenuButton *button, gpointer session)
{
  const SfRules *rules = sf_session_get_problem (session).rules;
  g_autoptr (GMenu) menu = g_menu_new ();
  GMenu *solvers = sf_menu_add_section (menu);

  for (const SfSolver *const *solver = rules->game->solvers; *solver; solver++) {
    if (sf_solver_supports (*solver, rules, NULL))
      sf_menu_append_text (solvers, _ ((*solver)->name), "win.solver", (*solver)->id);
  }
  g_menu_append (sf_menu_add_section (menu), _ ("Compare Solvers"), "win.compare");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
show_solver (GtkMenuButton *button, GParamSpec *pspec, SfSession *session)
{
  const SfSolver *solver = sf_session_get_solver (session);

  gtk_label_set_text (GTK_LABEL (gtk_menu_button_get_child (button)), _ (solver->name));
  sf_widget_set_accessible_name (button, _ (solver->name));
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), _ (solver->summary));
}

void
sf_solver_button_attach (GtkMenuButton *button, SfSession *session)
{
  g_object_set (button, "child", gtk_label_new (NULL), "always-show-arrow", TRUE, NULL);
  gtk_menu_button_set_create_popup_func (button, create_menu_cb, g_object_ref (session),
                                         g_object_unref);
  sf_listen (session, "notify::solver", show_solver, button);
  show_solver (button, NULL, session);
}
