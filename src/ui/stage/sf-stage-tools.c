#include "ui/stage/sf-stage-tools.h"

#include "base/sf-number.h"
#include "ui/compat/sf-gtk-fixes.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfStageTools {
  GtkBox parent_instance;

  SfPresentation *presentation;
  gboolean has_sequel;

  GtkLabel *number;
  GtkLabel *step;
  GtkSpinner *spinner;
  GtkWidget *marks;
  GtkWidget *go_on;
  GtkWidget *next_lesson;
  GtkLabel *next_title;
  GtkWidget *hide;
  GtkWidget *quiz;
  GtkWidget *stop;
  GtkWidget *close;
};

G_DEFINE_FINAL_TYPE (SfStageTools, sf_stage_tools, GTK_TYPE_BOX)

char *
sf_describe_slide_number (SfLesson *lesson)
{
  if (!sf_lesson_get_slide (lesson))
    return g_strdup ("");
  /* Translators: the number of a slide, and how many there are. */
  return g_strdup_printf (_ ("%d of %u"), sf_lesson_get_index (lesson) + 1,
                          sf_lesson_get_n_slides (lesson));
}

static void
show_step (SfStageTools *self)
{
  SfSession *session = sf_lesson_link_get_session (sf_presentation_get_link (self->presentation));
  SfPlayback *playback = sf_session_get_playback (session);
  const SfTrace *trace = sf_playback_get_trace (playback);
  g_autofree char *text = NULL;

  if (trace && sf_presentation_is_replay (self->presentation))
    text = g_strdup_printf (_ ("step %s of %s"),
                            sf_number_grouped (sf_playback_get_step (playback) + 1).text,
                            sf_number_grouped (trace->events->len).text);
  gtk_label_set_text (self->step, text ? text : "");
}

static void
refresh (SfStageTools *self)
{
  SfLessonLink *link = sf_presentation_get_link (self->presentation);
  g_autofree char *number = sf_describe_slide_number (sf_lesson_link_get_lesson (link));
  gboolean presenting = sf_session_get_presenting (sf_lesson_link_get_session (link));
  gboolean leads_on = self->has_sequel && !sf_presentation_can_turn (self->presentation, TRUE);

  gtk_label_set_text (self->number, number);
  show_step (self);
  gtk_spinner_set_spinning (self->spinner, sf_presentation_is_busy (self->presentation));
  sf_widget_set_shown (self->marks, presenting);
  sf_widget_set_shown (self->quiz, sf_presentation_is_replay (self->presentation));
  sf_widget_set_shown (self->hide, presenting);
  sf_widget_set_shown (self->stop, presenting);
  sf_widget_set_shown (self->close, !presenting);
  sf_widget_set_shown (self->go_on, !leads_on);
  sf_widget_set_shown (self->next_lesson, leads_on);
}

void
sf_stage_tools_set_sequel (SfStageTools *self, const char *title)
{
  /* Translators: %s is the title of a lesson. */
  g_autofree char *label = g_strdup_printf (_ ("Next Lesson: %s"), title ? title : "");

  g_return_if_fail (SF_IS_STAGE_TOOLS (self));

  self->has_sequel = title != NULL;
  gtk_label_set_text (self->next_title, label);
  sf_widget_set_accessible_name (self->next_lesson, label);
  refresh (self);
}

static void
follow_presentation (SfStageTools *self)
{
  SfSession *session = sf_lesson_link_get_session (sf_presentation_get_link (self->presentation));

  sf_listen (self->presentation, "changed", refresh, self);
  sf_listen (sf_lesson_link_get_lesson (sf_presentation_get_link (self->presentation)), "changed",
             refresh, self);
  g_object_bind_property (sf_session_get_quiz (session), "active", self->quiz, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  sf_listen (session, "notify::presenting", refresh, self);
  sf_listen (sf_session_get_playback (session), "changed", show_step, self);
  refresh (self);
}

static void
sf_stage_tools_class_init (SfStageToolsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  sf_class_bind_object (klass, SfStageTools, presentation, SF_TYPE_PRESENTATION,
                        follow_presentation);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("stage/sf-stage-tools.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfStageTools, number);
  gtk_widget_class_bind_template_child (widget_class, SfStageTools, step);
  gtk_widget_class_bind_template_child (widget_class, SfStageTools, spinner);
  gtk_widget_class_bind_template_child (widget_class, SfStageTools, marks);
  gtk_widget_class_bind_template_child (widget_class, SfStageTools, quiz);
  gtk_widget_class_bind_template_child (widget_class, SfStageTools, go_on);
  gtk_widget_class_bind_template_child (widget_class, SfStageTools, next_lesson);
  gtk_widget_class_bind_template_child (widget_class, SfStageTools, next_title);
  gtk_widget_class_bind_template_child (widget_class, SfStageTools, hide);
  gtk_widget_class_bind_template_child (widget_class, SfStageTools, stop);
  gtk_widget_class_bind_template_child (widget_class, SfStageTools, close);
}

static void
sf_stage_tools_init (SfStageTools *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_name_icon_buttons (GTK_WIDGET (self));
}

SfStageTools *
sf_stage_tools_new (SfPresentation *presentation)
{
  return g_object_new (SF_TYPE_STAGE_TOOLS, "presentation", presentation, NULL);
}
