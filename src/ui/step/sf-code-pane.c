#include "ui/step/sf-code-pane.h"

#include "base/sf-number.h"
#include "session/sf-session.h"
#include "ui/step/sf-listing-view.h"
#include "ui/step/sf-magnifier.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

#define MAX_CALLS 30

struct _SfCodePane {
  SfPane parent_instance;

  SfSession *session;
  SfPlayback *playback;
  GtkWidget *magnifier;
  SfListingView *listing;
  GtkLabel *stack_title;
  GtkLabel *stack;
};

G_DEFINE_FINAL_TYPE (SfCodePane, sf_code_pane, SF_TYPE_PANE)

static char *
list_variables (const SfTrace *trace, guint32 step)
{
  g_autofree char *variables = sf_trace_list_variables (trace, SF_NO_CALL, step);
  g_autoptr (GString) line = g_string_new (variables);

  g_string_replace (line, "\n", ", ", 0);
  return g_markup_escape_text (line->str, -1);
}

/* The current call and those that wait for it, with their variables in one column. */
static char *
list_calls (const SfTrace *trace, guint32 step, gboolean with_variables)
{
  guint32 call = sf_trace_get_event (trace, step)->call;
  GString *markup = g_string_new (NULL);
  SfCallLabel labels[MAX_CALLS];
  guint n_shown = 0;
  int widest = 0;

  for (guint32 at = call; at != SF_NO_CALL && n_shown < MAX_CALLS; n_shown++) {
    labels[n_shown] = sf_trace_label_call (trace, at);
    widest = MAX (widest, (int) g_utf8_strlen (labels[n_shown].name, -1));
    at = sf_trace_get_call (trace, at)->parent;
  }

  for (guint i = 0; i < n_shown; i++) {
    g_autofree char *variables =
        with_variables ? sf_trace_list_variables (trace, call, step) : g_strdup ("");
    g_autofree char *entry = g_markup_printf_escaped (
        "<span weight='%s'>%s</span>%*s  %s", i == 0 ? "bold" : "normal", labels[i].name,
        widest - (int) g_utf8_strlen (labels[i].name, -1), "", variables);

    g_string_append_printf (markup, "%s%s", i > 0 ? "\n" : "", entry);
    step = sf_trace_get_call (trace, call)->enter;
    call = sf_trace_get_call (trace, call)->parent;
  }

  if (call != SF_NO_CALL) {
    guint32 left = sf_trace_get_call (trace, call)->depth + 1;

    g_string_append_printf (
        g_string_append_c (markup, '\n'),
        ngettext ("%s more call is waiting.", "%s more calls are waiting.", left),
        sf_number_grouped (left).text);
  }
  return g_string_free (markup, FALSE);
}

static void
show_step (SfCodePane *self)
{
  const SfListing *listing = sf_listing_view_get_listing (self->listing);
  SfTrace *trace = sf_playback_get_trace (self->playback);
  guint32 step = sf_playback_get_step (self->playback);
  /* A variable can hold the answer to a question before the solver returns it. */
  gboolean hidden = sf_session_get_hide_answers (self->session) ||
                    sf_quiz_get_phase (sf_session_get_quiz (self->session)) == SF_QUIZ_ASKING;
  g_autofree char *markup = NULL;

  if (trace && trace->calls->len > 0)
    markup = list_calls (trace, step, !hidden);
  else if (trace)
    markup = hidden ? g_strdup ("?") : list_variables (trace, step);
  gtk_label_set_markup (self->stack, markup ? markup : "");
  sf_listing_view_set_current (
      self->listing,
      trace ? sf_listing_find (listing, sf_trace_get_event (trace, step)->site) : -1);
}

static void
show_code (SfCodePane *self)
{
  const SfSolver *solver = sf_session_get_solver (self->session);

  sf_listing_view_set_listing (
      self->listing, sf_solver_new_listing (solver, sf_session_get_problem (self->session).rules));
  gtk_label_set_text (self->stack_title, solver->flags & SF_SOLVER_CALLS
                                             ? _ ("This call, and below it those that wait for it")
                                             : _ ("Variables"));
  show_step (self);
}

static void
copy_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const SfListing *listing = sf_listing_view_get_listing (SF_CODE_PANE (widget)->listing);
  g_autofree char *code = g_strjoinv ("\n", (char **) listing->lines->pdata);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), code);
}

static void
follow_session (SfCodePane *self)
{
  self->playback = sf_session_get_playback (self->session);
  sf_listen (self->session, "problem-changed", show_code, self);
  sf_listen (self->session, "notify::solver", show_code, self);
  sf_listen (self->playback, "changed", show_step, self);
  sf_listen (self->session, "notify::hide-answers", show_step, self);
  show_code (self);
}

static void
sf_code_pane_class_init (SfCodePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SF_TYPE_LISTING_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("step/sf-code-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfCodePane, magnifier);
  gtk_widget_class_bind_template_child (widget_class, SfCodePane, listing);
  gtk_widget_class_bind_template_child (widget_class, SfCodePane, stack_title);
  gtk_widget_class_bind_template_child (widget_class, SfCodePane, stack);
  gtk_widget_class_install_action (widget_class, "code.copy", NULL, copy_cb);
  sf_class_bind_session (klass, SfCodePane, follow_session);
}

static void
sf_code_pane_init (SfCodePane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->magnifier, sf_magnifier_new ());
  gtk_widget_set_direction (GTK_WIDGET (self->stack), GTK_TEXT_DIR_LTR);
}
