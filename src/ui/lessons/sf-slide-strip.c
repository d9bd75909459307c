#include "ui/lessons/sf-slide-strip.h"

#include "base/sf-signal.h"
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

enum {
  PROP_LESSON = 1,
};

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
sf_slide_strip_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SF_SLIDE_STRIP (object)->lesson = g_value_dup_object (value);
}

static void
sf_slide_strip_constructed (GObject *object)
{
  SfSlideStrip *self = SF_SLIDE_STRIP (object);

  G_OBJECT_CLASS (sf_slide_strip_parent_class)->constructed (object);

  sf_listen (self->lesson, "changed", lesson_changed_cb, self);
  lesson_changed_cb (self, self->lesson);
}

static void
sf_slide_strip_dispose (GObject *object)
{
  g_clear_object (&SF_SLIDE_STRIP (object)->lesson);

  G_OBJECT_CLASS (sf_slide_strip_parent_class)->dispose (object);
}

static void
sf_slide_strip_class_init (SfSlideStripClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sf_slide_strip_set_property;
  object_class->constructed = sf_slide_strip_constructed;
  object_class->dispose = sf_slide_strip_dispose;
  g_object_class_install_property (
      object_class, PROP_LESSON,
      g_param_spec_object ("lesson", NULL, NULL, SF_TYPE_LESSON,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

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
}

GtkWidget *
sf_slide_strip_new (SfLesson *lesson)
{
  return g_object_new (SF_TYPE_SLIDE_STRIP, "lesson", lesson, NULL);
}
