#include "ui/step/sf-code-pane.h"

#include "games/sf-code.h"
#include "session/sf-session.h"
#include "ui/compat/sf-popovers.h"
#include "ui/step/sf-listing-view.h"
#include "ui/step/sf-magnifier.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

/* Of the call stack: under the code, and in its tooltip. */
#define LINES_SHOWN 3
#define MAX_LINES 20

struct _SfCodePane {
  SfPane parent_instance;

  SfSession *session;
  SfPlayback *playback;
  gboolean whole_program;
  GtkMenuButton *language;
  GtkWidget *magnifier;
  SfListingView *listing;
  GtkLabel *stack;
};

G_DEFINE_FINAL_TYPE (SfCodePane, sf_code_pane, SF_TYPE_PANE)

/* A variable can hold the answer to a question before the solver returns it. */
static char *
list_variables (SfCodePane *self, guint32 call, guint32 step)
{
  g_autofree char *variables = NULL;

  if (sf_session_get_hide_answers (self->session) ||
      sf_quiz_get_phase (sf_session_get_quiz (self->session)) == SF_QUIZ_ASKING)
    return g_strdup ("");
  variables = sf_trace_list_variables (sf_playback_get_trace (self->playback), call, step);
  return sf_listing_name_variables (sf_listing_view_get_listing (self->listing), variables);
}

/* The current call and those that wait for it, a line each, with their variables in one column. */
static GString *
list_calls (SfCodePane *self, guint n_lines)
{
  SfTrace *trace = sf_playback_get_trace (self->playback);
  guint32 step = sf_playback_get_step (self->playback);
  guint32 call = sf_trace_get_event (trace, step)->call;
  guint32 n_calls = sf_trace_get_call (trace, call)->depth + 1;
  guint n_shown = MIN (n_calls, n_lines);
  GString *markup = g_string_new (NULL);
  SfCallLabel labels[MAX_LINES];
  int widest = 0;

  for (guint32 i = 0, at = call; i < n_shown; i++, at = sf_trace_get_call (trace, at)->parent) {
    labels[i] = sf_trace_label_call (trace, at);
    widest = MAX (widest, (int) g_utf8_strlen (labels[i].name, -1));
  }

  for (guint i = 0; i < n_shown; i++) {
    g_autofree char *variables = list_variables (self, call, step);
    g_autofree char *entry = g_markup_printf_escaped (
        "<span weight='%s'>%s</span>%*s  %s", i == 0 ? "bold" : "normal", labels[i].name,
        widest - (int) g_utf8_strlen (labels[i].name, -1), "", variables);

    g_string_append_printf (markup, "%s%s", i > 0 ? "\n" : "", entry);
    step = sf_trace_get_call (trace, call)->enter;
    call = sf_trace_get_call (trace, call)->parent;
  }

  if (n_calls > n_shown)
    g_string_append (markup, "  …");
  return markup;
}

/* The stack keeps its height, or the code above would change its size with every call. */
static void
show_stack (SfCodePane *self, const SfTrace *trace, guint32 step)
{
  g_autoptr (GString) markup = trace ? list_calls (self, LINES_SHOWN) : g_string_new (NULL);
  guint32 depth =
      trace ? sf_trace_get_call (trace, sf_trace_get_event (trace, step)->call)->depth : 0;

  for (guint32 line = depth + 1; line < LINES_SHOWN; line++)
    g_string_append_c (markup, '\n');
  gtk_label_set_markup (self->stack, markup->str);
}

static gboolean
query_stack_cb (SfCodePane *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  SfTrace *trace = sf_playback_get_trace (self->playback);
  g_autoptr (GString) markup = trace && trace->calls->len > 0 ? list_calls (self, MAX_LINES) : NULL;

  if (markup)
    gtk_tooltip_set_markup (tooltip,
                            g_string_append (g_string_prepend (markup, "<tt>"), "</tt>")->str);
  return markup != NULL;
}

static void
show_step (SfCodePane *self)
{
  SfTrace *trace = sf_playback_get_trace (self->playback);
  guint32 step = sf_playback_get_step (self->playback);

  if ((trace ? trace->solver : sf_session_get_solver (self->session))->flags & SF_SOLVER_CALLS) {
    show_stack (self, trace, step);
  } else {
    g_autofree char *variables = trace ? list_variables (self, SF_NO_CALL, step) : g_strdup ("");

    gtk_label_set_text (self->stack, variables);
  }
  sf_listing_view_set_site (self->listing,
                            trace ? sf_trace_get_event (trace, step)->site : SF_N_SITES);
}

static SfListing *
choose_listing (SfCodePane *self)
{
  return sf_code_choose (
      sf_session_get_problem (self->session).rules, sf_session_get_named_problem (self->session),
      sf_session_get_solver (self->session), sf_session_get_language (self->session));
}

static void
show_code (SfCodePane *self)
{
  const SfLanguage *wanted = sf_session_get_language (self->session);
  SfListing *listing = choose_listing (self);
  const SfLanguage *language = listing->language;
  gboolean calls = (sf_session_get_solver (self->session)->flags & SF_SOLVER_CALLS) != 0;
  SfPhrase subtitle =
      sf_phrase ("%s", calls ? _ ("The lit line has just run. Below: the call stack, newest first.")
                             : _ ("The lit line has just run. Below: the variables."));

  if (wanted != language)
    /* Translators: %s is a programming language. */
    subtitle = sf_phrase (_ ("These rules and this solver have no listing in %s."), wanted->name);
  sf_pane_set_subtitle (SF_PANE (self), subtitle.text);
  gtk_menu_button_set_label (self->language, language ? language->name : _ ("Pseudocode"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "code.whole-program", language != NULL);
  sf_listing_view_set_listing (self->listing,
                               self->whole_program ? listing : sf_listing_trim (listing));
  show_step (self);
}

static void
copy_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (SfListing) listing = choose_listing (SF_CODE_PANE (widget));
  g_autofree char *code = sf_listing_to_string (listing);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), code);
}

static gboolean
focus_transport_cb (gpointer self)
{
  gtk_widget_activate_action (self, "workspace.focus-transport", NULL);
  return G_SOURCE_REMOVE;
}

/* After a choice of language, the keys go on stepping. */
static void
language_chosen_cb (GtkWidget *self)
{
  sf_refocus_after_menu (self, focus_transport_cb);
}

static void
add_language (GMenu *menu, const char *name, const char *id)
{
  g_autofree char *action = g_strdup_printf ("win.language('%s')", id);

  g_menu_append (menu, name, action);
}

static GMenuModel *
create_language_menu (void)
{
  GMenu *menu = g_menu_new ();

  add_language (menu, _ ("Pseudocode"), "");
  for (const SfLanguage *language = sf_languages; language->id; language++) {
    if (sf_code_has_language (language))
      add_language (menu, language->name, language->id);
  }
  return G_MENU_MODEL (menu);
}

static void
follow_session (SfCodePane *self)
{
  self->playback = sf_session_get_playback (self->session);
  sf_listen (self->session, "problem-changed", show_code, self);
  sf_listen (self->session, "notify::solver", show_code, self);
  sf_listen (self->session, "notify::language", show_code, self);
  sf_listen (self->playback, "changed", show_step, self);
  sf_listen (sf_session_get_quiz (self->session), "changed", show_step, self);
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
  gtk_widget_class_bind_template_child (widget_class, SfCodePane, language);
  gtk_widget_class_bind_template_child (widget_class, SfCodePane, magnifier);
  gtk_widget_class_bind_template_child (widget_class, SfCodePane, listing);
  gtk_widget_class_bind_template_child (widget_class, SfCodePane, stack);
  gtk_widget_class_install_action (widget_class, "code.copy", NULL, copy_cb);
  gtk_widget_class_bind_template_callback (widget_class, query_stack_cb);
  sf_class_bind_session (klass, SfCodePane, follow_session);
  sf_class_bind_flag (klass, "whole-program", SfCodePane, whole_program, show_code);
  gtk_widget_class_install_property_action (widget_class, "code.whole-program", "whole-program");
}

static void
sf_code_pane_init (SfCodePane *self)
{
  g_autoptr (GMenuModel) languages = create_language_menu ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->language, languages);
  sf_listen (gtk_menu_button_get_popover (self->language), "closed", language_chosen_cb, self);
  gtk_widget_set_layout_manager (self->magnifier, sf_magnifier_new ());
  gtk_widget_set_direction (GTK_WIDGET (self->stack), GTK_TEXT_DIR_LTR);
}
