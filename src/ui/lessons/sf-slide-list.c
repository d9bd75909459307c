#include "ui/lessons/sf-slide-list.h"

#include "base/sf-worker.h"
#include "lessons/sf-lesson-file.h"
#include "lessons/sf-slide-item.h"
#include "session/sf-property.h"
#include "ui/compat/sf-file-chooser.h"
#include "ui/compat/sf-gtk-fixes.h"
#include "ui/lessons/sf-slide-row.h"
#include "ui/shell/sf-shortcuts.h"
#include "ui/shell/sf-toasts.h"
#include "ui/widgets/sf-text-limit.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfSlideList {
  AdwBin parent_instance;

  SfLesson *lesson;
  SfWorker *reader;

  GtkEntry *lesson_title;
  GtkWidget *empty;
  GtkWidget *slides;
  GtkListView *rows;
  GtkMenuButton *more;
};

G_DEFINE_FINAL_TYPE (SfSlideList, sf_slide_list, ADW_TYPE_BIN)

SfSlideList *
sf_slide_list_new (SfLesson *lesson)
{
  return g_object_new (SF_TYPE_SLIDE_LIST, "lesson", lesson, NULL);
}

static gboolean
sf_slide_list_grab_focus (GtkWidget *widget)
{
  SfSlideList *self = SF_SLIDE_LIST (widget);

  /* GTK warns if text is selected in an entry that takes the focus before it is on screen. */
  return sf_slide_rows_focus (self->rows) ||
         gtk_entry_grab_focus_without_selecting (self->lesson_title);
}

static void
copy_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (SfSlideItem) item =
      sf_slide_item_new (sf_lesson_get_slide (SF_SLIDE_LIST (widget)->lesson));

  gdk_clipboard_set (gtk_widget_get_clipboard (widget), SF_TYPE_SLIDE_ITEM, item);
}

static void
paste_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GdkContentProvider *content = gdk_clipboard_get_content (gtk_widget_get_clipboard (widget));
  g_auto (GValue) value = G_VALUE_INIT;

  g_value_init (&value, SF_TYPE_SLIDE_ITEM);
  if (content && gdk_content_provider_get_value (content, &value, NULL))
    sf_lesson_add_slide (SF_SLIDE_LIST (widget)->lesson,
                         sf_slide_item_get_slide (g_value_get_object (&value)));
  else
    sf_toast (widget, _ ("No slide has been copied"));
}

static gpointer
read_lesson (gpointer file, SfBudget *budget, GError **error)
{
  return sf_lesson_file_read (file, budget->cancellable, error);
}

static void
lesson_read (gpointer self, gpointer file, gpointer deck, const GError *error)
{
  if (deck)
    sf_lesson_add_slides (SF_SLIDE_LIST (self)->lesson, deck);
  else if (gtk_widget_get_root (self))
    sf_toast (self, error->message);
}

static void
file_chosen_cb (gpointer self, GFile *file)
{
  static const SfJob job = { read_lesson, g_object_unref, (GDestroyNotify) sf_deck_unref,
                             lesson_read };

  if (file)
    sf_worker_start (SF_SLIDE_LIST (self)->reader, &job, g_object_ref (file));
}

static void
import_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sf_choose_file (widget, &(SfFileRequest){ _ ("Open"), NULL, _ ("Lessons"), "stoneflip" },
                  file_chosen_cb, widget);
}

static void
add_menu (SfSlideList *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  GMenu *kinds = sf_menu_add_section (menu);
  GMenu *copies = sf_menu_add_section (menu);

  g_menu_append (kinds, _ ("Add Text Slide"), "lesson.add-text");
  g_menu_append (kinds, _ ("Add Question Slide"), "lesson.add-question");
  g_menu_append (kinds, _ ("Add Chart of the Solvers"), "lesson.add-chart");
  g_menu_append (copies, _ ("Copy Slide"), "slides.copy");
  g_menu_append (copies, _ ("Paste Slide"), "slides.paste");
  g_menu_append (copies, _ ("Add Slides From Lesson…"), "slides.import");
  gtk_menu_button_set_menu_model (self->more, G_MENU_MODEL (menu));
}

static void
lesson_changed_cb (SfSlideList *self)
{
  gboolean empty = sf_lesson_get_n_slides (self->lesson) == 0;

  gtk_widget_set_visible (self->empty, empty);
  sf_widget_set_shown (self->slides, !empty);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "slides.copy",
                                 sf_lesson_get_slide (self->lesson) != NULL);
}

static void
follow_lesson (SfSlideList *self)
{
  sf_slide_rows_fill (self->rows, self->lesson);
  g_object_bind_property (self->lesson, "title", self->lesson_title, "text",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  sf_listen (self->lesson, "changed", lesson_changed_cb, self);
  lesson_changed_cb (self);
}

static void
sf_slide_list_finalize (GObject *object)
{
  sf_worker_clear (&SF_SLIDE_LIST (object)->reader);

  G_OBJECT_CLASS (sf_slide_list_parent_class)->finalize (object);
}

static void
sf_slide_list_class_init (SfSlideListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sf_slide_list_finalize;
  widget_class->grab_focus = sf_slide_list_grab_focus;
  sf_class_bind_object (klass, SfSlideList, lesson, SF_TYPE_LESSON, follow_lesson);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("lessons/sf-slide-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfSlideList, lesson_title);
  gtk_widget_class_bind_template_child (widget_class, SfSlideList, empty);
  gtk_widget_class_bind_template_child (widget_class, SfSlideList, slides);
  gtk_widget_class_bind_template_child (widget_class, SfSlideList, rows);
  gtk_widget_class_bind_template_child (widget_class, SfSlideList, more);
  gtk_widget_class_install_action (widget_class, "slides.copy", NULL, copy_cb);
  gtk_widget_class_install_action (widget_class, "slides.paste", NULL, paste_cb);
  gtk_widget_class_install_action (widget_class, "slides.import", NULL, import_cb);
}

static void
sf_slide_list_init (SfSlideList *self)
{
  self->reader = sf_worker_new (self);
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_name_icon_buttons (GTK_WIDGET (self));
  sf_shortcuts_add (self->rows, SF_KEYS_SLIDES, GTK_PHASE_CAPTURE);
  sf_limit_text (self->lesson_title, SF_MAX_TITLE_LENGTH);
  add_menu (self);
}
