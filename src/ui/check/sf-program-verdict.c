#include "ui/check/sf-program-verdict.h"

#include "base/sf-number.h"
#include "session/sf-program-check-model.h"
#include "ui/check/sf-position-view.h"
#include "ui/check/sf-subproblem-card.h"
#include "ui/compat/sf-gtk-fixes.h"
#include "ui/shell/sf-toasts.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

#define TICK_MS 100
/* A longer input may need several rows, and gets the room that is to spare. */
#define SHORT_INPUT 10

struct _SfProgramVerdict {
  AdwBin parent_instance;

  SfProgramCheckModel *model;
  const SfCheckReport *shown; /* only ever compared */
  guint ticker;

  GtkWidget *stale_note;
  GtkWidget *cards;
  GtkWidget *card;
  GtkLabel *headline;
  GtkLabel *detail;
  GtkWidget *running;
  GtkProgressBar *progress;
  GtkWidget *failure;
  SfPositionView *board;
  GtkWidget *got_caption;
  GtkLabel *got;
  GtkLabel *expected;
  GtkLabel *error;
  GtkLabel *cause;
  GtkLabel *remark;
  GtkWidget *actions;
  SfSubproblemCard *subproblems;
  GtkWidget *messages_card;
  GtkLabel *messages;
  GtkWidget *output_card;
  GtkLabel *output;
};

G_DEFINE_FINAL_TYPE (SfProgramVerdict, sf_program_verdict, ADW_TYPE_BIN)

static gboolean
show_progress (gpointer data)
{
  SfProgramVerdict *self = data;
  SfBudget *budget = sf_program_check_model_get_outcome (self->model).progress;
  guint64 n_cases = sf_budget_get_calls (budget);
  g_autofree char *count = g_strdup_printf (ngettext ("%s case so far", "%s cases so far", n_cases),
                                            sf_number_grouped (n_cases).text);

  sf_label_show_text (self->detail, n_cases > 0 ? count : _ ("Getting it ready to run"));
  gtk_progress_bar_set_fraction (self->progress, MAX (sf_budget_get_fraction (budget), 0));
  return G_SOURCE_CONTINUE;
}

static const char *
advise (const GError *error)
{
  if (g_error_matches (error, SF_CHECK_ERROR, SF_CHECK_ERROR_NO_LANGUAGE))
    return _ ("Choose its language above the editor.");
  if (g_error_matches (error, SF_CHECK_ERROR, SF_CHECK_ERROR_NO_PROBLEM))
    return _ ("Choose a judge’s problem in the list beside the rules.");
  return NULL;
}

static void
show_words (SfProgramVerdict *self, SfProgramOutcome outcome)
{
  const char *headline = _ ("Find the mistake in your program");
  const char *detail = _ (
      "Paste or open a solution as you would hand it to the judge, and press Check. It is run on thousands of inputs. If one fails, you see the smallest that was found, the likely cause and, for Python, the first call that goes wrong.");

  if (outcome.progress) {
    headline = _ ("Checking…");
  } else if (outcome.cancelled) {
    headline = _ ("The check was cancelled");
    detail = _ ("Nothing is running any more.");
  } else if (outcome.error) {
    headline = _ ("This cannot be checked");
    detail = outcome.error->message;
  } else if (outcome.report) {
    headline = outcome.report->headline;
    detail = outcome.report->detail;
  }
  gtk_label_set_text (self->headline, headline);
  sf_label_show_text (self->detail, detail);
  sf_label_show_text (self->cause, outcome.report ? outcome.report->cause : advise (outcome.error));
  sf_widget_set_class (self->headline, "verdict", outcome.report != NULL);
  sf_widget_set_class (self->headline, "good",
                       outcome.report && outcome.report->verdict == SF_VERDICT_PASSED);
}

static void
show_report (SfProgramVerdict *self, const SfCheckReport *report, SfSolution *solution)
{
  gboolean is_long = solution && solution->problem.position->length > SHORT_INPUT;

  sf_widget_set_shown (self->failure, solution != NULL);
  sf_widget_set_shown (self->actions, solution != NULL);
  sf_position_view_set_solution (self->board, solution);
  gtk_widget_set_visible (self->got_caption, report->got != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->got), report->got != NULL);
  sf_label_set_whole (self->got, report->got);
  sf_label_show_text (self->expected, report->expected);
  sf_label_show_text (self->error, report->error);
  sf_label_show_text (self->remark, report->subproblems ? NULL : report->remark);

  sf_subproblem_card_show (self->subproblems, report->subproblems, report->convention,
                           report->formula, report->remark);
  sf_widget_set_shown (self->messages_card, report->messages != NULL);
  gtk_label_set_text (self->messages, report->messages);
  sf_widget_set_shown (self->output_card, report->output != NULL);
  gtk_label_set_text (self->output, report->output);
  gtk_widget_set_vexpand (self->failure, is_long);
  gtk_widget_set_vexpand (
      self->card, is_long || (!report->subproblems && !report->messages && !report->output));
}

static void
refresh (SfProgramVerdict *self)
{
  static const SfCheckReport none;
  SfProgramOutcome outcome = sf_program_check_model_get_outcome (self->model);
  const SfCheckReport *report = outcome.report ? outcome.report : &none;
  gboolean stale = outcome.stale && (outcome.report || outcome.error);

  show_words (self, outcome);
  /* A check that starts shows none in between, so an equal address means an equal report. */
  if (report != self->shown)
    show_report (self, report, outcome.solution);
  self->shown = report;
  gtk_widget_set_visible (self->stale_note, stale);
  sf_widget_set_class (self->cards, "outdated", stale);

  sf_widget_set_shown (self->running, outcome.progress != NULL);
  g_clear_handle_id (&self->ticker, g_source_remove);
  if (outcome.progress) {
    show_progress (self);
    self->ticker = g_timeout_add (TICK_MS, show_progress, self);
  }
}

static void
cancel_cb (SfProgramVerdict *self)
{
  sf_program_check_model_cancel (self->model);
}

static void
explore_cb (SfProgramVerdict *self)
{
  sf_program_check_model_open_failure (self->model, SF_MODE_EXPLORE);
}

static void
play_cb (SfProgramVerdict *self)
{
  sf_program_check_model_open_failure (self->model, SF_MODE_PLAY);
}

static void
copy_cb (SfProgramVerdict *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                          sf_program_check_model_get_outcome (self->model).report->input);
  sf_toast (self, _ ("The input was copied"));
}

static void
follow_model (SfProgramVerdict *self)
{
  sf_listen (self->model, "changed", refresh, self);
  refresh (self);
}

static void
sf_program_verdict_dispose (GObject *object)
{
  g_clear_handle_id (&SF_PROGRAM_VERDICT (object)->ticker, g_source_remove);

  G_OBJECT_CLASS (sf_program_verdict_parent_class)->dispose (object);
}

static void
sf_program_verdict_class_init (SfProgramVerdictClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_program_verdict_dispose;

  g_type_ensure (SF_TYPE_POSITION_VIEW);
  g_type_ensure (SF_TYPE_SUBPROBLEM_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("check/sf-program-verdict.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfProgramVerdict, stale_note);
  gtk_widget_class_bind_template_child (widget_class, SfProgramVerdict, cards);
  gtk_widget_class_bind_template_child (widget_class, SfProgramVerdict, card);
  gtk_widget_class_bind_template_child (widget_class, SfProgramVerdict, headline);
  gtk_widget_class_bind_template_child (widget_class, SfProgramVerdict, detail);
  gtk_widget_class_bind_template_child (widget_class, SfProgramVerdict, running);
  gtk_widget_class_bind_template_child (widget_class, SfProgramVerdict, progress);
  gtk_widget_class_bind_template_child (widget_class, SfProgramVerdict, failure);
  gtk_widget_class_bind_template_child (widget_class, SfProgramVerdict, board);
  gtk_widget_class_bind_template_child (widget_class, SfProgramVerdict, got_caption);
  gtk_widget_class_bind_template_child (widget_class, SfProgramVerdict, got);
  gtk_widget_class_bind_template_child (widget_class, SfProgramVerdict, expected);
  gtk_widget_class_bind_template_child (widget_class, SfProgramVerdict, error);
  gtk_widget_class_bind_template_child (widget_class, SfProgramVerdict, cause);
  gtk_widget_class_bind_template_child (widget_class, SfProgramVerdict, remark);
  gtk_widget_class_bind_template_child (widget_class, SfProgramVerdict, actions);
  gtk_widget_class_bind_template_child (widget_class, SfProgramVerdict, subproblems);
  gtk_widget_class_bind_template_child (widget_class, SfProgramVerdict, messages_card);
  gtk_widget_class_bind_template_child (widget_class, SfProgramVerdict, messages);
  gtk_widget_class_bind_template_child (widget_class, SfProgramVerdict, output_card);
  gtk_widget_class_bind_template_child (widget_class, SfProgramVerdict, output);
  gtk_widget_class_bind_template_callback (widget_class, cancel_cb);
  gtk_widget_class_bind_template_callback (widget_class, explore_cb);
  gtk_widget_class_bind_template_callback (widget_class, play_cb);
  gtk_widget_class_bind_template_callback (widget_class, copy_cb);
  sf_class_bind_object (klass, SfProgramVerdict, model, SF_TYPE_PROGRAM_CHECK_MODEL, follow_model);
}

static void
sf_program_verdict_init (SfProgramVerdict *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
