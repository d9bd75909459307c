#include "ui/step/sf-step-card.h"

#include "base/sf-number.h"
#include "session/sf-session.h"
#include "ui/step/sf-solver-row.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfStepCard {
  SfHeadline parent_instance;

  SfSession *session;
  SfPlayback *playback;
  GtkLabel *cost;
  GtkLabel *counts;
};

G_DEFINE_FINAL_TYPE (SfStepCard, sf_step_card, SF_TYPE_HEADLINE)

static char *
list_counts (const SfTrace *trace, guint32 step)
{
  SfCounts counts = sf_trace_count (trace, step);
  gboolean calls = trace->solver->flags & SF_SOLVER_CALLS;
  gboolean stores = trace->solver->flags & SF_SOLVER_STORES;
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (4, g_free, TRUE);
  g_autofree char *list = NULL;

  if (calls)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%s call", "%s calls", counts.calls),
                                             sf_number_grouped (counts.calls).text));
  if (stores)
    g_ptr_array_add (
        parts, g_strdup_printf (ngettext ("%s answer stored", "%s answers stored", counts.stores),
                                sf_number_grouped (counts.stores).text));
  if (counts.hits > 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%s look-up", "%s look-ups", counts.hits),
                                             sf_number_grouped (counts.hits).text));
  if (!stores && counts.repeats > 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%s repeat", "%s repeats", counts.repeats),
                                             sf_number_grouped (counts.repeats).text));
  if (counts.cuts > 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%s cut-off", "%s cut-offs", counts.cuts),
                                             sf_number_grouped (counts.cuts).text));

  list = g_strjoinv (", ", (char **) parts->pdata);
  /* Translators: %s is a list, as "7 calls, 2 answers stored". */
  return g_strdup_printf (_ ("So far: %s"), list);
}

/* The last step of a recording that ends before its solver does. */
static void
show_cut_off (SfStepCard *self)
{
  SfSolution *solution = sf_analysis_get_main (sf_session_get_analysis (self->session)).solution;
  g_autofree char *result =
      solution ? sf_outcome_describe (solution->problem.position->game, solution->value)
               : g_strdup ("?");
  g_autofree char *sentence = g_strdup_printf (
      /* Translators: %s is a result, as "Player 2 wins by 1" or "Tie". */
      _ ("The solver takes more steps than can be kept. Try a smaller position or a faster solver. The result of the game: %s."),
      result);

  sf_headline_show (SF_HEADLINE (self), SF_PLAYER_NONE, _ ("The recording stops here"), sentence);
}

static void
refresh (SfStepCard *self)
{
  SfTrace *trace = sf_playback_get_trace (self->playback);
  const SfNarration *narration = sf_playback_get_narration (self->playback);
  const char *failure = sf_playback_get_failure (self->playback);
  guint32 step = sf_playback_get_step (self->playback);
  g_autofree char *counts = trace ? list_counts (trace, step) : NULL;

  if (!trace)
    sf_headline_show (SF_HEADLINE (self), SF_PLAYER_NONE,
                      failure ? _ ("Not solved") : _ ("Solving…"), failure);
  else if (sf_session_get_hide_answers (self->session))
    sf_headline_show (SF_HEADLINE (self), SF_PLAYER_NONE, _ ("What happens in this step?"),
                      _ ("The answers are hidden. Press F4 to show them."));
  else if (!trace->complete && step + 1 == trace->events->len)
    show_cut_off (self);
  else
    sf_headline_show (SF_HEADLINE (self), SF_PLAYER_NONE, narration->headline, narration->sentence);

  sf_label_set_whole (self->cost,
                      sf_solver_describe_cost (sf_session_get_solver (self->session),
                                               sf_session_get_problem (self->session).rules)
                          .text);
  sf_label_set_whole (self->counts, counts);
}

/* After a click on a solver, the keys go on stepping. */
static void
pressed_cb (GtkWidget *self)
{
  gtk_widget_activate_action (self, "workspace.focus-transport", NULL);
}

static void
follow_session (SfStepCard *self)
{
  self->playback = sf_session_get_playback (self->session);
  sf_listen (self->playback, "changed", refresh, self);
  sf_listen (sf_session_get_analysis (self->session), "changed", refresh, self);
  sf_listen (self->session, "notify::hide-answers", refresh, self);
  refresh (self);
}

static void
sf_step_card_class_init (SfStepCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SF_TYPE_SOLVER_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("step/sf-step-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfStepCard, cost);
  gtk_widget_class_bind_template_child (widget_class, SfStepCard, counts);
  gtk_widget_class_bind_template_callback (widget_class, pressed_cb);
  sf_class_bind_session (klass, SfStepCard, follow_session);
}

static void
sf_step_card_init (SfStepCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
