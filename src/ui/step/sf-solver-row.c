#include "ui/step/sf-solver-row.h"

#include "session/sf-session.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfSolverRow {
  GtkBox parent_instance;

  SfSession *session;
  SfRules *rules; /* that the buttons were made for */
};

G_DEFINE_FINAL_TYPE (SfSolverRow, sf_solver_row, GTK_TYPE_BOX)

static GtkWidget *
create_button (const SfSolver *solver, const SfRules *rules)
{
  SfCost cost = solver->get_cost (rules);
  /* Translators: as in “O(n²) time, O(n) space”. A narrow button breaks it at the plain space. */
  SfPhrase costs = sf_phrase (_ ("%s time, %s space"), cost.time.text, cost.space.text);
  GtkWidget *button = gtk_toggle_button_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "label", _ (solver->name), "ellipsize",
                                  PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *bounds = g_object_new (GTK_TYPE_LABEL, "label", costs.text, "wrap", TRUE, "justify",
                                    GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (name, "name");
  gtk_widget_add_css_class (bounds, "quiet");
  gtk_box_append (GTK_BOX (box), name);
  gtk_box_append (GTK_BOX (box), bounds);

  gtk_button_set_child (GTK_BUTTON (button), box);
  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_widget_set_tooltip_text (button, _ (solver->summary));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (solver->name), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, costs.text,
                                  -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", solver->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.solver");
  return button;
}

static void
refresh (SfSolverRow *self)
{
  SfRules *rules = sf_session_get_problem (self->session).rules;
  GtkWidget *button;

  if (self->rules && sf_rules_equal (self->rules, rules))
    return;

  g_clear_pointer (&self->rules, sf_rules_unref);
  self->rules = sf_rules_ref (rules);
  while ((button = gtk_widget_get_first_child (GTK_WIDGET (self))))
    gtk_box_remove (GTK_BOX (self), button);
  for (const SfSolver *const *solver = rules->game->solvers; *solver; solver++) {
    if (sf_solver_supports (*solver, rules, NULL))
      gtk_box_append (GTK_BOX (self), create_button (*solver, rules));
  }
}

static void
follow_session (SfSolverRow *self)
{
  sf_listen (self->session, "problem-changed", refresh, self);
  refresh (self);
}

static void
sf_solver_row_finalize (GObject *object)
{
  g_clear_pointer (&SF_SOLVER_ROW (object)->rules, sf_rules_unref);

  G_OBJECT_CLASS (sf_solver_row_parent_class)->finalize (object);
}

static void
sf_solver_row_class_init (SfSolverRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_solver_row_finalize;
  sf_class_bind_session (klass, SfSolverRow, follow_session);
}

static void
sf_solver_row_init (SfSolverRow *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "solvers");
}
