#include "ui/lessons/sf-course-offer.h"

#include "lessons/sf-builtin-lessons.h"
#include "ui/compat/sf-gtk-fixes.h"
#include "ui/widgets/sf-widgets.h"

#define OFFERED_KEY "course-offered"

struct _SfCourseOffer {
  GtkBox parent_instance;

  GtkActionable *start;
};

G_DEFINE_FINAL_TYPE (SfCourseOffer, sf_course_offer, GTK_TYPE_BOX)

static void
withdraw (SfCourseOffer *self)
{
  sf_widget_set_shown (GTK_WIDGET (self), FALSE);
}

static void
lesson_changed_cb (SfCourseOffer *self, SfLesson *lesson)
{
  if (!sf_lesson_is_blank (lesson))
    withdraw (self);
}

static void
sf_course_offer_class_init (SfCourseOfferClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("lessons/sf-course-offer.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfCourseOffer, start);
  gtk_widget_class_bind_template_callback (widget_class, withdraw);
}

static void
sf_course_offer_init (SfCourseOffer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_name_icon_buttons (GTK_WIDGET (self));
  gtk_actionable_set_action_target (self->start, "s", sf_builtin_lessons[0]);
  gtk_actionable_set_action_name (self->start, "lesson.open-builtin");
}

GtkWidget *
sf_course_offer_new (GSettings *settings, SfSession *session, SfLesson *lesson)
{
  GtkWidget *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  if (g_settings_get_boolean (settings, OFFERED_KEY))
    return NULL;

  g_settings_set_boolean (settings, OFFERED_KEY, TRUE);
  self = g_object_new (SF_TYPE_COURSE_OFFER, NULL);
  sf_listen (session, "notify::presenting", withdraw, self);
  sf_listen (lesson, "changed", lesson_changed_cb, self);
  return self;
}
