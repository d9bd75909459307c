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

SfPhrase
sf_solver_describe_cost (const SfSolver *solver, const SfRules *rules)
{
  SfCost cost = solver->get_cost (rules);

  /* Translators: as in “O(n²) time, O(n) space; n is the number of stones”. */
  return sf_phrase (_ ("%s time, %s space; %s"), cost.time.text, cost.space.text,
                    _ (rules->game->growth->letters));
}

static GtkWidget *
create_button (const SfSolver *solver, const SfRules *rules)
{
  SfPhrase cost = sf_solver_describe_cost (solver, rules);
  g_autofree char *about = g_strjoin ("\n", _ (solver->summary), cost.text, NULL);
  GtkWidget *button = gtk_toggle_button_new_with_label (_ (solver->name));

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_widget_set_tooltip_text (button, about);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  about, -1);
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
  gtk_widget_add_css_class (GTK_WIDGET (self), "switcher");
  gtk_widget_add_css_class (GTK_WIDGET (self), "solvers");
}
