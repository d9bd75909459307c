#include "ui/step/sf-quiz-card.h"

#include "base/sf-number.h"
#include "session/sf-session.h"
#include "ui/widgets/sf-number-prompt.h"
#include "ui/widgets/sf-solver-button.h"
#include "ui/widgets/sf-text-limit.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

/* Choices with more characters than this stand two to a row. */
#define SHORT_CHOICE 12

struct _SfQuizCard {
  GtkBox parent_instance;

  SfSession *session;
  SfQuiz *quiz;
  GtkLabel *prompt;
  GtkLabel *number;
  GtkGrid *choices;
  GtkWidget *typing;
  GtkEditable *entry;
  GtkLabel *remark;
  GtkWidget *go_on;
  GtkButton *again;
  GtkWidget *leave;
  GtkLabel *verdict;
  GtkLabel *tally;
  GtkMenuButton *solver;
};

G_DEFINE_FINAL_TYPE (SfQuizCard, sf_quiz_card, GTK_TYPE_BOX)

static void
describe (gpointer widget, const char *description)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static void
chosen_cb (SfQuizCard *self, GtkWidget *button)
{
  gint64 index = 0;

  while ((button = gtk_widget_get_prev_sibling (button)))
    index++;
  sf_quiz_answer (self->quiz, index);
}

static void
entered_cb (SfQuizCard *self)
{
  g_autoptr (GError) error = NULL;
  gint64 answer;

  if (sf_parse_typed_number (gtk_editable_get_text (self->entry), G_MININT64, G_MAXINT64, &answer,
                             &error))
    sf_quiz_answer (self->quiz, answer);
  else
    gtk_label_set_text (self->remark, error->message);
}

static void
leave_cb (SfQuizCard *self)
{
  sf_quiz_set_active (self->quiz, FALSE);
}

static void
take_focus (SfQuizCard *self)
{
  GtkWidget *targets[] = { self->go_on, GTK_WIDGET (self->entry),
                           gtk_widget_get_first_child (GTK_WIDGET (self->choices)),
                           GTK_WIDGET (self->again), self->leave };

  for (guint i = 0; i < G_N_ELEMENTS (targets) && gtk_widget_get_mapped (GTK_WIDGET (self)); i++) {
    if (targets[i] && gtk_widget_is_visible (targets[i]) && gtk_widget_grab_focus (targets[i]))
      return;
  }
}

static GtkWidget *
create_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);
}

static GtkWidget *
create_button (SfQuizCard *self, const char *choice)
{
  GtkWidget *button = gtk_button_new_with_label (choice);

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "wrap-mode",
                PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);
  describe (button, gtk_label_get_text (self->prompt));
  sf_listen (button, "clicked", chosen_cb, self);
  return button;
}

/* A choice once the question is answered. The right one and a wrong answer have a mark beside their
 * colour. */
static GtkWidget *
create_marked (const char *choice, gboolean right, gboolean given)
{
  GtkWidget *box = gtk_center_box_new ();
  GtkWidget *label = create_label (choice);

  gtk_center_box_set_center_widget (GTK_CENTER_BOX (box), label);
  gtk_widget_add_css_class (box, "choice");
  if (right || given) {
    gtk_center_box_set_start_widget (
        GTK_CENTER_BOX (box),
        g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                      "icon-name", right ? "sf-check-symbolic" : "sf-close-symbolic", NULL));
    gtk_widget_add_css_class (box, right ? "right" : "wrong");
    describe (label, right ? _ ("The right answer") : _ ("Your answer"));
  }
  return box;
}

static void
show_choices (SfQuizCard *self, const SfQuestion *question, gboolean asking)
{
  int n_choices = (int) g_strv_length (question->choices);
  int n_columns = n_choices;

  for (int i = 0; i < n_choices; i++) {
    if (n_choices == SF_MAX_CHOICES && g_utf8_strlen (question->choices[i], -1) > SHORT_CHOICE)
      n_columns = 2;
  }
  for (int i = 0; i < n_choices; i++)
    gtk_grid_attach (self->choices,
                     asking ? create_button (self, question->choices[i])
                            : create_marked (question->choices[i], i == question->answer,
                                             i == sf_quiz_get_answer (self->quiz)),
                     i % n_columns, i / n_columns, 1, 1);
}

static void
show_numbers (SfQuizCard *self, gint64 right, gint64 given)
{
  /* Translators: this and the next stand side by side; %s is a number. */
  SfPhrase yours = sf_phrase (_ ("You said %s"), sf_number (given).text);
  SfPhrase true_one = sf_phrase (_ ("It is %s"), sf_number (right).text);

  gtk_grid_attach (self->choices, create_marked (yours.text, given == right, TRUE), 0, 0, 1, 1);
  if (given != right)
    gtk_grid_attach (self->choices, create_marked (true_one.text, TRUE, FALSE), 1, 0, 1, 1);
}

static void
show_question (SfQuizCard *self, const SfQuestion *question, SfQuizPhase phase)
{
  SfTally tally = sf_quiz_get_tally (self->quiz);
  gboolean asking = phase == SF_QUIZ_ASKING;

  gtk_label_set_text (self->prompt, question->prompt);
  /* Translators: the number of a question, and how many there are. */
  gtk_label_set_text (
      self->number,
      sf_phrase (C_ ("question", "%u of %u"), tally.current + 1, tally.n_questions).text);
  gtk_label_set_text (self->remark, asking ? "" : question->worked);
  describe (self->entry, question->prompt);

  if (question->choices)
    show_choices (self, question, asking);
  else if (!asking)
    show_numbers (self, question->answer, sf_quiz_get_answer (self->quiz));

  if (!asking) {
    const char *verdict = phase == SF_QUIZ_RIGHT ? _ ("Right!") : _ ("Not quite.");
    g_autofree char *spoken = g_strjoin (" ", verdict, question->worked, NULL);

    gtk_label_set_text (self->verdict, verdict);
    sf_widget_set_class (self->verdict, "good", phase == SF_QUIZ_RIGHT);
    describe (self->go_on, spoken);
  }

  if (tally.n_answered > 0) {
    gtk_label_set_text (
        self->tally,
        sf_phrase (ngettext ("%u right so far", "%u right so far", tally.n_right), tally.n_right)
            .text);
    sf_widget_set_accessible_name (
        self->tally, sf_phrase (_ ("%u of %u right"), tally.n_right, tally.n_answered).text);
  }
}

static void
show_end (SfQuizCard *self, SfTally tally)
{
  gboolean has_more = sf_quiz_has_more (self->quiz);
  const char *how = tally.n_right == tally.n_questions ? _ ("You foresaw every step.")
                    : 2 * tally.n_right >= tally.n_questions
                        ? _ ("You are getting the hang of this solver.")
                        : _ ("It may help to end the quiz and watch a few steps first.");
  g_autofree char *remark = g_strjoin (" ", how,
                                       has_more ? _ ("The solver has more steps to ask about.")
                                                : _ ("Nothing is left to ask on this position."),
                                       NULL);

  gtk_label_set_text (self->prompt,
                      sf_phrase (_ ("%u of %u right"), tally.n_right, tally.n_questions).text);
  gtk_label_set_text (self->remark, remark);
  gtk_button_set_label (self->again, has_more ? _ ("Ask Me More") : _ ("Start Over"));
  describe (self->again, gtk_label_get_text (self->prompt));
}

static void
show_lack (SfQuizCard *self, SfQuizPhase phase)
{
  const char *failure = sf_playback_get_failure (sf_session_get_playback (self->session));

  if (phase == SF_QUIZ_WAITING) {
    gtk_label_set_text (self->prompt, failure ? _ ("Not solved") : _ ("Solving…"));
    gtk_label_set_text (self->remark, failure ? failure : "");
  } else {
    gtk_label_set_text (self->prompt, _ ("Nothing to ask"));
    gtk_label_set_text (self->remark, _ ("Try another solver, or another position."));
  }
}

static void
clear (SfQuizCard *self)
{
  GtkWidget *choice;

  while ((choice = gtk_widget_get_first_child (GTK_WIDGET (self->choices))))
    gtk_grid_remove (self->choices, choice);
  gtk_editable_set_text (self->entry, "");
  gtk_label_set_text (self->verdict, "");
  gtk_label_set_text (self->tally, "");
}

static void
refresh (SfQuizCard *self)
{
  SfQuizPhase phase = sf_quiz_get_phase (self->quiz);
  const SfQuestion *question = sf_quiz_get_question (self->quiz);
  SfTally tally = sf_quiz_get_tally (self->quiz);
  gboolean ended = phase == SF_QUIZ_FINISHED && tally.n_questions > 0;
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;
  gboolean had_focus = focus && gtk_widget_is_ancestor (focus, GTK_WIDGET (self));

  if (phase == SF_QUIZ_OFF)
    return;

  /* GTK would hand the focus on by itself, a frame later. */
  if (had_focus)
    gtk_root_set_focus (root, NULL);
  clear (self);
  if (question)
    show_question (self, question, phase);
  else if (ended)
    show_end (self, tally);
  else
    show_lack (self, phase);

  gtk_widget_set_visible (GTK_WIDGET (self->choices),
                          gtk_widget_get_first_child (GTK_WIDGET (self->choices)) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->number), question != NULL);
  gtk_widget_set_visible (self->typing, question && phase == SF_QUIZ_ASKING && !question->choices);
  gtk_widget_set_visible (self->go_on, question && phase != SF_QUIZ_ASKING);
  gtk_widget_set_visible (GTK_WIDGET (self->again), ended);
  gtk_widget_set_visible (self->leave, !question);
  if (had_focus)
    take_focus (self);
}

static void
playback_changed_cb (SfQuizCard *self)
{
  if (sf_quiz_get_phase (self->quiz) == SF_QUIZ_WAITING)
    refresh (self);
}

static void
follow_session (SfQuizCard *self)
{
  self->quiz = sf_session_get_quiz (self->session);
  sf_solver_button_attach (self->solver, self->session);
  sf_listen (self->go_on, "clicked", sf_quiz_go_on, self->quiz);
  sf_listen (self->again, "clicked", sf_quiz_start_round, self->quiz);
  sf_listen (self->quiz, "changed", refresh, self);
  sf_listen (sf_session_get_playback (self->session), "changed", playback_changed_cb, self);
  refresh (self);
}

static void
sf_quiz_card_class_init (SfQuizCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("step/sf-quiz-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfQuizCard, prompt);
  gtk_widget_class_bind_template_child (widget_class, SfQuizCard, number);
  gtk_widget_class_bind_template_child (widget_class, SfQuizCard, choices);
  gtk_widget_class_bind_template_child (widget_class, SfQuizCard, typing);
  gtk_widget_class_bind_template_child (widget_class, SfQuizCard, entry);
  gtk_widget_class_bind_template_child (widget_class, SfQuizCard, remark);
  gtk_widget_class_bind_template_child (widget_class, SfQuizCard, go_on);
  gtk_widget_class_bind_template_child (widget_class, SfQuizCard, again);
  gtk_widget_class_bind_template_child (widget_class, SfQuizCard, leave);
  gtk_widget_class_bind_template_child (widget_class, SfQuizCard, verdict);
  gtk_widget_class_bind_template_child (widget_class, SfQuizCard, tally);
  gtk_widget_class_bind_template_child (widget_class, SfQuizCard, solver);
  gtk_widget_class_bind_template_callback (widget_class, entered_cb);
  gtk_widget_class_bind_template_callback (widget_class, leave_cb);
  gtk_widget_class_bind_template_callback (widget_class, take_focus);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
  sf_class_bind_session (klass, SfQuizCard, follow_session);
}

static void
sf_quiz_card_init (SfQuizCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_limit_text (self->entry, SF_MAX_NUMBER_LENGTH);
}
