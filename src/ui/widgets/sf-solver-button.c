#include "ui/widgets/sf-solver-button.h"

#include <glib/gi18n.h>

static void
create_menu_cb (GtkMenuButton *button, gpointer session)
{
  const SfRules *rules = sf_session_get_problem (session).rules;
  g_autoptr (GMenu) menu = g_menu_new ();

  for (const SfSolver *const *solver = rules->game->solvers; *solver; solver++) {
    g_autofree char *action = g_strconcat ("win.solver::", (*solver)->id, NULL);

    if (sf_solver_supports (*solver, rules, NULL))
      g_menu_append (menu, _ ((*solver)->name), action);
  }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
show_solver (GtkMenuButton *button, GParamSpec *pspec, SfSession *session)
{
  const SfSolver *solver = sf_session_get_solver (session);

  gtk_menu_button_set_label (button, _ (solver->name));
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), _ (solver->summary));
}

void
sf_solver_button_attach (GtkMenuButton *button, SfSession *session)
{
  gtk_menu_button_set_create_popup_func (button, create_menu_cb, g_object_ref (session),
                                         g_object_unref);
  sf_listen (session, "notify::solver", show_solver, button);
  show_solver (button, NULL, session);
}
