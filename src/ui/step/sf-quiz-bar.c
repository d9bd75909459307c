#include "ui/step/sf-quiz-bar.h"

#include "session/sf-session.h"
#include "ui/widgets/sf-number-prompt.h"
#include "ui/widgets/sf-text-limit.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfQuizBar {
  GtkBox parent_instance;

  SfSession *session;
  SfQuiz *quiz;
  GtkLabel *verdict;
  GtkLabel *prompt;
  GtkBox *buttons;
  GtkStringList *choices;
  GtkWidget *typing;
  GtkEditable *entry;
  GtkWidget *go_on;
  GtkLabel *tally;
};

G_DEFINE_FINAL_TYPE (SfQuizBar, sf_quiz_bar, GTK_TYPE_BOX)

static void
chosen_cb (SfQuizBar *self, GtkWidget *button)
{
  gint64 index = 0;

  while ((button = gtk_widget_get_prev_sibling (button)))
    index++;
  sf_quiz_answer (self->quiz, index);
}

static void
entered_cb (SfQuizBar *self)
{
  g_autoptr (GError) error = NULL;
  gint64 answer;

  if (sf_parse_typed_number (gtk_editable_get_text (self->entry), G_MININT64, G_MAXINT64, &answer,
                             &error))
    sf_quiz_answer (self->quiz, answer);
  else
    gtk_label_set_text (self->tally, error->message);
}

static GtkWidget *
create_button (gpointer choice, gpointer data)
{
  SfQuizBar *self = data;
  GtkWidget *button = gtk_button_new_with_label (gtk_string_object_get_string (choice));

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->prompt), -1);
  sf_listen (button, "clicked", chosen_cb, self);
  return button;
}

static void
take_focus (SfQuizBar *self)
{
  GtkWidget *targets[] = { gtk_widget_get_first_child (GTK_WIDGET (self->buttons)),
                           GTK_WIDGET (self->entry), self->go_on };

  for (guint i = 0; i < G_N_ELEMENTS (targets); i++) {
    if (targets[i] && gtk_widget_is_visible (targets[i]) && gtk_widget_grab_focus (targets[i]))
      return;
  }
}

static void
refresh (SfQuizBar *self)
{
  SfQuizPhase phase = sf_quiz_get_phase (self->quiz);
  const SfQuestion *question = sf_quiz_get_question (self->quiz);
  gboolean asking = phase == SF_QUIZ_ASKING;
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  const char *text = !question
                         ? _ ("Nothing is left to ask. Go back to the start for another round.")
                     : asking ? question->prompt
                              : question->worked;
  g_autofree char *tally = NULL;
  guint right;
  guint answered;

  sf_quiz_get_tally (self->quiz, &right, &answered);
  tally = g_strdup_printf (_ ("%u of %u right"), right, answered);
  gtk_label_set_text (self->tally, tally);
  gtk_label_set_text (self->prompt, text);
  gtk_label_set_text (self->verdict, phase == SF_QUIZ_RIGHT ? _ ("Right!") : _ ("Not quite."));
  sf_widget_set_class (self->verdict, "good", phase == SF_QUIZ_RIGHT);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->go_on), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);

  gtk_editable_set_text (self->entry, "");
  gtk_string_list_splice (self->choices, 0, g_list_model_get_n_items (G_LIST_MODEL (self->choices)),
                          question && asking ? (const char *const *) question->choices : NULL);
  gtk_widget_set_visible (self->typing, question && asking && !question->choices);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), question && !asking);
  gtk_widget_set_visible (self->go_on, question && !asking);
  if (had_focus)
    take_focus (self);
}

static void
follow_session (SfQuizBar *self)
{
  self->quiz = sf_session_get_quiz (self->session);
  sf_listen (self->go_on, "clicked", sf_quiz_go_on, self->quiz);
  sf_listen (self->quiz, "changed", refresh, self);
  refresh (self);
}

static void
sf_quiz_bar_class_init (SfQuizBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("step/sf-quiz-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfQuizBar, verdict);
  gtk_widget_class_bind_template_child (widget_class, SfQuizBar, prompt);
  gtk_widget_class_bind_template_child (widget_class, SfQuizBar, buttons);
  gtk_widget_class_bind_template_child (widget_class, SfQuizBar, choices);
  gtk_widget_class_bind_template_child (widget_class, SfQuizBar, typing);
  gtk_widget_class_bind_template_child (widget_class, SfQuizBar, entry);
  gtk_widget_class_bind_template_child (widget_class, SfQuizBar, go_on);
  gtk_widget_class_bind_template_child (widget_class, SfQuizBar, tally);
  gtk_widget_class_bind_template_callback (widget_class, entered_cb);
  gtk_widget_class_bind_template_callback (widget_class, take_focus);
  sf_class_bind_session (klass, SfQuizBar, follow_session);
}

static void
sf_quiz_bar_init (SfQuizBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_limit_text (self->entry, SF_MAX_NUMBER_LENGTH);
  sf_box_bind_strings (self->buttons, self->choices, create_button, self);
}
