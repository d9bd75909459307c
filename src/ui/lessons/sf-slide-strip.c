#include "ui/lessons/sf-slide-strip.h"

#include "session/sf-property.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

/* A label limits the lines of each paragraph, but not how many paragraphs there are. */
#define MAX_PARAGRAPHS 3

struct _SfSlideStrip {
  AdwBin parent_instance;

  SfLesson *lesson;
  GtkLabel *title;
  GtkLabel *note;
  GtkLabel *number;
};

G_DEFINE_FINAL_TYPE (SfSlideStrip, sf_slide_strip, ADW_TYPE_BIN)

static void
show_text (GtkLabel *label, const char *text, int max_paragraphs)
{
  g_auto (GStrv) paragraphs = g_strsplit (text, "\n", max_paragraphs);
  g_autofree char *shown = NULL;

  for (char **paragraph = paragraphs; *paragraph; paragraph++)
    g_strdelimit (*paragraph, "\n\r", ' ');
  shown = g_strjoinv ("\n", paragraphs);
  gtk_label_set_text (label, shown);
  gtk_widget_set_visible (GTK_WIDGET (label), *text != '\0');
}

static void
lesson_changed_cb (SfSlideStrip *self, SfLesson *lesson)
{
  const SfSlide *slide = sf_lesson_get_slide (lesson);
  g_autofree char *number = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), slide != NULL);
  if (!slide)
    return;

  /* Translators: the number of a slide, and how many there are. */
  number = g_strdup_printf (_ ("%d of %u"), sf_lesson_get_index (lesson) + 1,
                            sf_lesson_get_n_slides (lesson));
  gtk_label_set_text (self->number, number);
  show_text (self->title, slide->title, 1);
  show_text (self->note, slide->note, MAX_PARAGRAPHS);
}

static void
follow_lesson (SfSlideStrip *self)
{
  sf_listen (self->lesson, "changed", lesson_changed_cb, self);
  lesson_changed_cb (self, self->lesson);
}

static void
sf_slide_strip_class_init (SfSlideStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  sf_class_bind_object (klass, SfSlideStrip, lesson, SF_TYPE_LESSON, follow_lesson);

  gtk_widget_class_set_css_name (widget_class, "slidestrip");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("lessons/sf-slide-strip.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfSlideStrip, title);
  gtk_widget_class_bind_template_child (widget_class, SfSlideStrip, note);
  gtk_widget_class_bind_template_child (widget_class, SfSlideStrip, number);
}

static void
sf_slide_strip_init (SfSlideStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_name_icon_buttons (GTK_WIDGET (self));
}

GtkWidget *
sf_slide_strip_new (SfLesson *lesson)
{
  return g_object_new (SF_TYPE_SLIDE_STRIP, "lesson", lesson, NULL);
}
