#include "ui/explore/sf-check-dialog.h"

#include "session/sf-session.h"
#include "ui/compat/sf-gtk-fixes.h"
#include "ui/widgets/sf-text-limit.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

#define MAX_SHOWN_LENGTH 10000

typedef struct {
  SfSolution *solution;
  char *text;
} Request;

struct _SfCheckDialog {
  AdwWindow parent_instance;

  SfSession *session;
  SfWorker *worker;
  char *large; /* a paste that is too long for the text view */
  GtkTextView *text;
  GtkTextBuffer *buffer;
  GtkWidget *large_note;
  GtkLabel *headline;
  GtkLabel *detail;
};

G_DEFINE_FINAL_TYPE (SfCheckDialog, sf_check_dialog, ADW_TYPE_WINDOW)

static void
free_request (gpointer data)
{
  Request *request = data;

  sf_solution_unref (request->solution);
  g_free (request->text);
  g_free (request);
}

static void
free_verdict (gpointer data)
{
  SfTableVerdict *verdict = data;

  g_free (verdict->headline);
  g_free (verdict->detail);
  g_free (verdict);
}

static gpointer
check (gpointer input, SfBudget *budget, GError **error)
{
  const Request *request = input;
  SfTableVerdict verdict = { 0 };

  if (!request->solution->problem.position->game->check_table (
          request->solution, request->text, &verdict, budget->cancellable, error))
    return NULL;
  return g_memdup2 (&verdict, sizeof verdict);
}

static void
show_verdict (SfCheckDialog *self, const char *headline, const char *detail, gboolean good)
{
  gtk_label_set_text (self->headline, headline);
  gtk_label_set_text (self->detail, detail);
  sf_widget_set_class (self->headline, "good", good);
}

static void
checked (gpointer owner, gpointer input, gpointer output, const GError *error)
{
  SfCheckDialog *self = owner;
  const SfTableVerdict *verdict = output;

  if (!verdict) {
    show_verdict (self, _ ("This cannot be checked"), error->message, FALSE);
    return;
  }
  show_verdict (self, verdict->headline, verdict->detail, verdict->correct);
  sf_selection_pick_key (sf_session_get_selection (self->session), verdict->key);
}

static void
start_check (SfCheckDialog *self)
{
  static const SfJob job = { check, free_request, free_verdict, checked };
  SfSolution *solution = sf_analysis_get_main (sf_session_get_analysis (self->session)).solution;
  const SfGame *game = sf_session_get_game (self->session);
  g_autofree char *text = NULL;
  Request request;

  g_object_get (self->buffer, "text", &text, NULL);
  if (*text)
    g_clear_pointer (&self->large, g_free);
  gtk_widget_set_visible (self->large_note, self->large != NULL);

  if ((!*text && !self->large) || !solution || !game->check_table ||
      !game->can_check_table (solution->problem.rules)) {
    sf_worker_cancel (self->worker);
    show_verdict (self, "", "", FALSE);
    return;
  }

  request = (Request){ sf_solution_ref (solution), g_strdup (self->large ? self->large : text) };
  sf_worker_start (self->worker, &job, g_memdup2 (&request, sizeof request));
}

/* A table that is too long to show is kept aside, unless it would take the place of text. */
static void
insert_text_cb (SfCheckDialog *self, GtkTextIter *place, const char *text, int length)
{
  if (length <= SF_MAX_TEXT_BYTES || gtk_text_buffer_get_char_count (self->buffer) > 0)
    return;

  g_signal_stop_emission_by_name (self->buffer, "insert-text");
  g_free (self->large);
  self->large = g_strndup (text, length);
  start_check (self);
}

static void
sf_check_dialog_dispose (GObject *object)
{
  SfCheckDialog *self = SF_CHECK_DIALOG (object);

  sf_worker_clear (&self->worker);
  g_clear_pointer (&self->large, g_free);

  G_OBJECT_CLASS (sf_check_dialog_parent_class)->dispose (object);
}

static void
follow_session (SfCheckDialog *self)
{
  sf_listen (sf_session_get_analysis (self->session), "changed", start_check, self);
}

static void
sf_check_dialog_class_init (SfCheckDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_check_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("explore/sf-check-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfCheckDialog, text);
  gtk_widget_class_bind_template_child (widget_class, SfCheckDialog, buffer);
  gtk_widget_class_bind_template_child (widget_class, SfCheckDialog, large_note);
  gtk_widget_class_bind_template_child (widget_class, SfCheckDialog, headline);
  gtk_widget_class_bind_template_child (widget_class, SfCheckDialog, detail);
  gtk_widget_class_bind_template_callback (widget_class, start_check);
  gtk_widget_class_bind_template_callback (widget_class, insert_text_cb);
  sf_class_bind_session (klass, SfCheckDialog, follow_session);
}

static void
sf_check_dialog_init (SfCheckDialog *self)
{
  self->worker = sf_worker_new (self);
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_limit_text (self->text, MAX_SHOWN_LENGTH);
  sf_text_view_measure_early (self->text);
}
