#include "ui/step/sf-code-pane.h"

#include "base/sf-number.h"
#include "session/sf-session.h"
#include "teach/sf-listing.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

#define MAX_CALLS 30

struct _SfCodePane {
  SfPane parent_instance;

  SfSession *session;
  SfPlayback *playback;
  GtkScrolledWindow *scroller;
  GtkBox *lines;
  SfListing *listing;
  GtkStringList *code;
  GtkLabel *stack_title;
  GtkLabel *stack;
};

G_DEFINE_FINAL_TYPE (SfCodePane, sf_code_pane, SF_TYPE_PANE)

static GtkWidget *
create_line (gpointer line, gpointer data)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", gtk_string_object_get_string (line),
                                   "xalign", 0.0, NULL);

  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  return label;
}

static void
mark_line (SfCodePane *self, int current)
{
  GtkWidget *label = gtk_widget_get_first_child (GTK_WIDGET (self->lines));
  graphene_rect_t bounds;

  for (int line = 0; label; line++, label = gtk_widget_get_next_sibling (label)) {
    sf_widget_set_class (label, "current", line == current);
    gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    line == current ? _ ("The current line") : "", -1);
    if (line == current && gtk_widget_compute_bounds (label, GTK_WIDGET (self->lines), &bounds))
      gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                                 bounds.origin.y, bounds.origin.y + bounds.size.height);
  }
}

static char *
list_calls (const SfTrace *trace, guint32 step, gboolean with_values)
{
  guint32 call = sf_trace_get_event (trace, step)->call;
  GString *markup = g_string_new (NULL);

  if (trace->calls->len == 0 && with_values) {
    g_autofree char *variables = sf_trace_list_variables (trace, SF_NO_CALL, step);

    g_string_free (markup, TRUE);
    return g_markup_escape_text (variables, -1);
  }

  for (guint shown = 0; call != SF_NO_CALL && shown < MAX_CALLS; shown++) {
    g_autofree char *variables =
        with_values ? sf_trace_list_variables (trace, call, step) : g_strdup ("");
    g_autofree char *entry =
        g_markup_printf_escaped ("<span weight='%s'>%s</span>  %s", shown == 0 ? "bold" : "normal",
                                 sf_trace_label_call (trace, call).name, variables);

    g_string_append_printf (markup, "%s%s", shown > 0 ? "\n" : "", entry);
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
  SfTrace *trace = sf_playback_get_trace (self->playback);
  guint32 step = sf_playback_get_step (self->playback);
  g_autofree char *calls =
      trace ? list_calls (trace, step, !sf_session_get_hide_answers (self->session)) : NULL;

  mark_line (self,
             trace ? sf_listing_find (self->listing, sf_trace_get_event (trace, step)->site) : -1);
  gtk_label_set_markup (self->stack, calls ? calls : "");
}

static void
show_code (SfCodePane *self)
{
  const SfSolver *solver = sf_session_get_solver (self->session);

  g_clear_pointer (&self->listing, sf_listing_free);
  self->listing = sf_solver_new_listing (solver, sf_session_get_problem (self->session).rules);
  sf_string_list_assign (self->code, (const char *const *) self->listing->lines->pdata);
  gtk_label_set_text (self->stack_title,
                      solver->flags & SF_SOLVER_CALLS ? _ ("Call stack") : _ ("Variables"));
  show_step (self);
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
sf_code_pane_finalize (GObject *object)
{
  g_clear_pointer (&SF_CODE_PANE (object)->listing, sf_listing_free);
  G_OBJECT_CLASS (sf_code_pane_parent_class)->finalize (object);
}

static void
sf_code_pane_class_init (SfCodePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("step/sf-code-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfCodePane, scroller);
  gtk_widget_class_bind_template_child (widget_class, SfCodePane, lines);
  gtk_widget_class_bind_template_child (widget_class, SfCodePane, code);
  gtk_widget_class_bind_template_child (widget_class, SfCodePane, stack_title);
  gtk_widget_class_bind_template_child (widget_class, SfCodePane, stack);
  sf_class_bind_session (klass, SfCodePane, follow_session);
  G_OBJECT_CLASS (klass)->finalize = sf_code_pane_finalize;
}

static void
sf_code_pane_init (SfCodePane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_box_bind_strings (self->lines, self->code, create_line, NULL);
  gtk_widget_set_direction (GTK_WIDGET (self->stack), GTK_TEXT_DIR_LTR);
}
