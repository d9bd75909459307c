#include "ui/explore/sf-result-card.h"

#include "base/sf-number.h"
#include "session/sf-session.h"
#include "ui/compat/sf-gtk-fixes.h"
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
  GtkWidget *offers;
  GtkWidget *reveal;
  GtkButton *challenge;
  GtkLabel *details;
  GtkLabel *warning;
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

static void
show_counts (SfResultCard *self, const char *text)
{
  sf_label_set_whole (self->counts, text);
  gtk_widget_set_visible (GTK_WIDGET (self->counts), text != NULL);
}

static gboolean
show_progress (gpointer data)
{
  SfResultCard *self = data;
  SfBudget *budget = get_progress (self);
  guint64 calls = budget ? sf_budget_get_calls (budget) : 0;
  double fraction = budget ? sf_budget_get_fraction (budget) : -1;
  g_autofree char *text = calls > 0 ? count_calls (calls) : NULL;

  show_counts (self, text);
  if (fraction >= 0 || calls > 0)
    gtk_progress_bar_set_fraction (
        self->progress, fraction >= 0 ? fraction : (double) calls / SF_DEFAULT_MAX_CALLS);
  else
    gtk_progress_bar_pulse (self->progress);
  return G_SOURCE_CONTINUE;
}

static char *
quote_judge (const SfNamedProblem *named, const SfSolution *solution, gboolean within_limits)
{
  return g_strdup_printf (
      /* Translators: a judge and a number, such as "LeetCode 1406", and then its answer. */
      within_limits ? _ ("On %s, the answer is “%s”.")
                    : _ ("On %s, the answer would be “%s”, but this is outside its limits."),
      sf_named_problem_get_source (named).text, sf_named_problem_get_answer (named, solution).text);
}

/* A paste never changes the rules, so the example of another problem shows by its output. */
static char *
doubt_example (SfResultCard *self, const SfNamedProblem *named, const SfSolution *solution)
{
  const char *stated =
      sf_editor_get_remark (sf_session_get_current_editor (self->session)).stated_answer;

  if (!stated || (named && g_ascii_strcasecmp (
                               stated, sf_named_problem_get_answer (named, solution).text) == 0))
    return NULL;
  return g_strdup_printf (
      _ ("The example’s output is “%s”. The rules were not changed: choose its problem above."),
      stated);
}

/* The scores; or else, beside a table of Grundy values, what those have to do with the result. */
static char *
give_figures (SfResultCard *self, const SfSolution *solution)
{
  const SfScoring *scoring = solution->problem.rules->game->scoring;
  SfNimSumModel *nim_sum = sf_session_get_nim_sum_model (self->session);

  if (scoring->describe_scores)
    return scoring->describe_scores (solution->scores);
  if (solution->grundy < 0 || !sf_nim_sum_model_is_offered (nim_sum) ||
      sf_nim_sum_model_get_chosen (nim_sum))
    return NULL;
  return g_strdup_printf (
      _ ("The values g(n) combine to %s, and anything but 0 wins. “Nim-sum” shows how."),
      sf_number_grouped ((guint64) solution->grundy).text);
}

/* `solution` is NULL while there is no answer to show. */
static void
show_details (SfResultCard *self, const SfSolution *solution, const char *failure)
{
  const SfNamedProblem *named = solution ? sf_session_get_named_problem (self->session) : NULL;
  g_autofree char *breach =
      named ? sf_named_problem_check_position (named, solution->problem.position) : NULL;
  /* A judge's limits are of no interest to someone who did not ask for its problem. */
  gboolean quoted = named && (!breach || sf_session_get_chosen_problem (
                                             self->session, sf_session_get_game (self->session)));
  g_autofree char *judged = quoted ? quote_judge (named, solution, !breach) : NULL;
  g_autofree char *figures = solution ? give_figures (self, solution) : NULL;
  g_autofree char *details = figures ? g_strjoin (" ", figures, judged, NULL) : g_strdup (judged);
  g_autofree char *doubt = solution ? doubt_example (self, named, solution) : NULL;

  gtk_widget_set_tooltip_text (GTK_WIDGET (self->details), !quoted  ? NULL
                                                           : breach ? breach
                                                                    : _ (named->task));
  gtk_label_set_text (self->details, details ? details : "");
  gtk_widget_set_visible (GTK_WIDGET (self->details), details != NULL);
  sf_label_set_whole (self->warning, failure ? failure : doubt);
  gtk_widget_set_visible (GTK_WIDGET (self->warning), failure || doubt);
}

/* In a tie, the doubter moves first. */
static SfPlayer
get_unbeaten (const SfSolution *solution)
{
  return sf_solution_get_winner (solution) == SF_PLAYER_ONE ? SF_PLAYER_ONE : SF_PLAYER_TWO;
}

static void
show_challenge (SfResultCard *self, const SfSolution *solution)
{
  gboolean playable = FALSE;

  if (solution) {
    g_autoptr (GArray) moves =
        sf_problem_list_moves (&solution->problem, sf_variation_empty (), 0, 1);

    playable = moves->len > 0;
    gtk_button_set_label (self->challenge, get_unbeaten (solution) == SF_PLAYER_ONE
                                               ? _ ("Try to Beat It as Player 2")
                                               : _ ("Try to Beat It as Player 1"));
  }
  sf_widget_set_shown (GTK_WIDGET (self->challenge), playable);
}

/* The reason is in the terms of the chosen solver. Until that has one, the default solver's stands
 * in, unless it rests on Grundy values. */
static char *
give_reason (const SfSolution *main, const SfSolution *chosen)
{
  if (chosen)
    return sf_solution_summarize (chosen);
  return main->grundy < 0 ? sf_solution_summarize (main) : NULL;
}

static void
show_result (SfResultCard *self)
{
  SfAttempt main = sf_analysis_get_main (self->analysis);
  SfAttempt chosen = sf_analysis_get_chosen (self->analysis);
  gboolean stale = sf_editor_get_remark (sf_session_get_current_editor (self->session)).kind ==
                   SF_REMARK_INVALID;
  gboolean hidden = sf_session_get_hide_answers (self->session);
  g_autofree char *winner = NULL;
  g_autofree char *reason = NULL;

  show_details (self, hidden ? NULL : main.solution, main.solution ? chosen.failure : NULL);
  show_challenge (self, hidden ? NULL : main.solution);
  sf_widget_set_shown (self->reveal, hidden);
  if (!main.solution) {
    sf_headline_show (SF_HEADLINE (self), SF_PLAYER_NONE,
                      main.failure ? _ ("Not solved") : _ ("Solving…"), main.failure);
    return;
  }
  if (hidden) {
    sf_headline_show (SF_HEADLINE (self), SF_PLAYER_NONE, _ ("Who wins?"),
                      _ ("The answers are hidden. Press F4 to show them."));
    return;
  }

  winner = sf_outcome_describe (main.solution->problem.position->game, main.solution->value);
  reason = stale ? g_strdup (_ ("Out of date: this is for the last position that could be read."))
                 : give_reason (main.solution, chosen.solution);
  sf_headline_show (SF_HEADLINE (self), sf_solution_get_winner (main.solution), winner, reason);
}

static void
refresh (SfResultCard *self)
{
  SfAttempt main = sf_analysis_get_main (self->analysis);
  SfAttempt chosen = sf_analysis_get_chosen (self->analysis);
  gboolean busy = get_progress (self) != NULL;
  gboolean cancelled = main.cancelled || chosen.cancelled;
  /* The counts are for whoever compares solvers, and mean nothing to a newcomer. */
  g_autofree char *work =
      chosen.solution && chosen.solution != main.solution ? count_work (chosen.solution) : NULL;

  show_result (self);
  show_counts (self, work);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), busy);
  sf_widget_set_shown (self->cancel, busy);
  sf_widget_set_shown (self->resume, cancelled && !busy);
  sf_widget_set_shown (self->offers, !cancelled && !busy);

  g_clear_handle_id (&self->ticker, g_source_remove);
  if (busy)
    self->ticker = g_timeout_add (PROGRESS_MS, show_progress, self);
}

/* A new problem is announced by the analysis, which waits a moment for the answer. */
static void
refresh_if_solved (SfResultCard *self)
{
  if (!sf_analysis_get_main (self->analysis).progress)
    show_result (self);
}

static void
challenge_cb (SfResultCard *self)
{
  SfSolution *solution = sf_analysis_get_main (self->analysis).solution;
  SfMatch *match = sf_session_get_match (self->session);

  if (!solution)
    return;
  g_object_set (match, "opponent", SF_OPPONENT_PERFECT, "computer", get_unbeaten (solution), NULL);
  sf_match_restart (match, sf_variation_empty ());
  sf_session_set_mode (self->session, SF_MODE_PLAY);
}

static void
watch_cb (SfResultCard *self)
{
  sf_session_set_mode (self->session, SF_MODE_STEP);
  sf_playback_set_step (sf_session_get_playback (self->session), 0);
  sf_playback_set_running (sf_session_get_playback (self->session), TRUE);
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
  sf_listen (self->session, "problem-changed", refresh_if_solved, self);
  sf_listen (self->resume, "clicked", sf_analysis_resume, self->analysis);
  sf_listen (self->analysis, "changed", refresh, self);
  sf_listen (self->session, "notify::hide-answers", refresh_if_solved, self);
  sf_listen (self->session, "editor-changed", refresh_if_solved, self);
  sf_listen (sf_session_get_nim_sum_model (self->session), "changed", refresh_if_solved, self);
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
  gtk_widget_class_bind_template_child (widget_class, SfResultCard, offers);
  gtk_widget_class_bind_template_child (widget_class, SfResultCard, reveal);
  gtk_widget_class_bind_template_child (widget_class, SfResultCard, challenge);
  gtk_widget_class_bind_template_child (widget_class, SfResultCard, details);
  gtk_widget_class_bind_template_child (widget_class, SfResultCard, warning);
  gtk_widget_class_bind_template_callback (widget_class, challenge_cb);
  gtk_widget_class_bind_template_callback (widget_class, watch_cb);
  sf_class_bind_session (klass, SfResultCard, follow_session);
}

static void
sf_result_card_init (SfResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
