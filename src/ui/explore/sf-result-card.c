#include "ui/explore/sf-result-card.h"

#include "base/sf-number.h"
#include "session/sf-session.h"
#include "ui/widgets/sf-solver-button.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

#define PROGRESS_MS 100

struct _SfResultCard {
  SfHeadline parent_instance;

  SfSession *session;
  SfAnalysis *analysis;
  GtkMenuButton *solver;
  GtkLabel *counts;
  GtkProgressBar *progress;
  GtkWidget *cancel;
  GtkWidget *resume;
  GtkWidget *compare;
  GtkLabel *failure;
  guint ticker;
};

G_DEFINE_FINAL_TYPE (SfResultCard, sf_result_card, SF_TYPE_HEADLINE)

static char *
count_calls (guint64 calls)
{
  return g_strdup_printf (ngettext ("%s call", "%s calls", calls), sf_number_grouped (calls).text);
}

static char *
count_work (const SfSolution *solution)
{
  g_autofree char *calls = count_calls (solution->calls);
  g_autofree char *states = g_strdup_printf (ngettext ("%s state", "%s states", solution->states),
                                             sf_number_grouped (solution->states).text);

  if (!(solution->solver->flags & SF_SOLVER_CALLS))
    return g_steal_pointer (&states);
  return g_strjoin (", ", calls, solution->solver->flags & SF_SOLVER_STORES ? states : NULL, NULL);
}

static SfBudget *
get_progress (SfResultCard *self)
{
  SfBudget *progress = sf_analysis_get_main (self->analysis).progress;

  return progress ? progress : sf_analysis_get_chosen (self->analysis).progress;
}

static gboolean
show_progress (gpointer data)
{
  SfResultCard *self = data;
  SfBudget *budget = get_progress (self);
  guint64 calls = budget ? sf_budget_get_calls (budget) : 0;
  double fraction = budget ? sf_budget_get_fraction (budget) : -1;
  g_autofree char *text = calls > 0 ? count_calls (calls) : NULL;

  sf_label_set_whole (self->counts, text);
  if (fraction >= 0 || calls > 0)
    gtk_progress_bar_set_fraction (
        self->progress, fraction >= 0 ? fraction : (double) calls / SF_DEFAULT_MAX_CALLS);
  else
    gtk_progress_bar_pulse (self->progress);
  return G_SOURCE_CONTINUE;
}

static void
show_result (SfResultCard *self, const SfAttempt *main)
{
  const SfGame *game = sf_session_get_game (self->session);
  gboolean stale = sf_editor_get_remark (sf_session_get_current_editor (self->session)).kind ==
                   SF_REMARK_INVALID;
  g_autofree char *winner = NULL;
  g_autofree char *summary = NULL;

  if (!main->solution) {
    sf_headline_show (SF_HEADLINE (self), SF_PLAYER_NONE,
                      main->failure ? _ ("Not solved") : _ ("Solving…"), main->failure);
    return;
  }
  if (sf_session_get_hide_answers (self->session)) {
    sf_headline_show (SF_HEADLINE (self), SF_PLAYER_NONE, _ ("Who wins?"),
                      _ ("The answers are hidden. Press F4 to show them."));
    return;
  }

  game = main->solution->problem.position->game;
  winner = sf_outcome_describe (game, main->solution->value);
  summary = stale ? g_strdup (_ ("Out of date: this is for the last position that could be read."))
                  : sf_solution_summarize (main->solution);
  sf_headline_show (SF_HEADLINE (self), sf_solution_get_winner (main->solution), winner, summary);
}

static void
refresh (SfResultCard *self)
{
  SfAttempt main = sf_analysis_get_main (self->analysis);
  SfAttempt chosen = sf_analysis_get_chosen (self->analysis);
  gboolean busy = get_progress (self) != NULL;
  gboolean cancelled = main.cancelled || chosen.cancelled;
  g_autofree char *work = chosen.solution ? count_work (chosen.solution) : NULL;

  show_result (self, &main);
  sf_label_set_whole (self->counts, work);
  sf_label_set_whole (self->failure, chosen.failure);
  gtk_widget_set_visible (GTK_WIDGET (self->failure), main.solution && chosen.failure);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), busy);
  gtk_widget_set_visible (self->cancel, busy);
  gtk_widget_set_visible (self->resume, cancelled && !busy);
  gtk_widget_set_visible (self->compare, !cancelled && !busy);

  g_clear_handle_id (&self->ticker, g_source_remove);
  if (busy)
    self->ticker = g_timeout_add (PROGRESS_MS, show_progress, self);
}

/* A new problem is announced by the analysis, which waits a moment for the answer. */
static void
refresh_if_solved (SfResultCard *self)
{
  SfAttempt main = sf_analysis_get_main (self->analysis);

  if (!main.progress)
    show_result (self, &main);
}

static void
sf_result_card_dispose (GObject *object)
{
  g_clear_handle_id (&SF_RESULT_CARD (object)->ticker, g_source_remove);

  G_OBJECT_CLASS (sf_result_card_parent_class)->dispose (object);
}

static void
follow_session (SfResultCard *self)
{
  self->analysis = sf_session_get_analysis (self->session);
  sf_solver_button_attach (self->solver, self->session);
  sf_listen (self->resume, "clicked", sf_analysis_resume, self->analysis);
  sf_listen (self->analysis, "changed", refresh, self);
  sf_listen (self->session, "notify::hide-answers", refresh_if_solved, self);
  sf_listen (self->session, "editor-changed", refresh_if_solved, self);
}

static void
sf_result_card_class_init (SfResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_result_card_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("explore/sf-result-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfResultCard, solver);
  gtk_widget_class_bind_template_child (widget_class, SfResultCard, counts);
  gtk_widget_class_bind_template_child (widget_class, SfResultCard, progress);
  gtk_widget_class_bind_template_child (widget_class, SfResultCard, cancel);
  gtk_widget_class_bind_template_child (widget_class, SfResultCard, resume);
  gtk_widget_class_bind_template_child (widget_class, SfResultCard, compare);
  gtk_widget_class_bind_template_child (widget_class, SfResultCard, failure);
  sf_class_bind_session (klass, SfResultCard, follow_session);
}

static void
sf_result_card_init (SfResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
