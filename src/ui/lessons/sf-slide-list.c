#include "ui/lessons/sf-slide-list.h"

#include "base/sf-signal.h"
#include "ui/compat/sf-gtk-fixes.h"
#include "ui/widgets/sf-text-limit.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfSlideList {
  AdwBin parent_instance;

  GtkEntry *lesson_title;
  GtkStack *stack;
  GtkListBox *rows;
  GtkViewport *viewport;
  GtkWidget *editor;
  GtkEntry *slide_title;
  GtkTextView *note;

  SfLesson *lesson;
  gboolean syncing; /* one side is being brought into line with the other */
};

G_DEFINE_FINAL_TYPE (SfSlideList, sf_slide_list, ADW_TYPE_BIN)

static char *
dup_note (SfSlideList *self)
{
  char *text;

  g_object_get (gtk_text_view_get_buffer (self->note), "text", &text, NULL);
  return text;
}

static GtkWidget *
row_new (guint index)
{
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", number, "width-chars", 2, "xalign", 1.0,
                                "css-classes", (const char *[]){ "dim-label", "numeric", NULL },
                                NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                               "single-line-mode", TRUE, "max-width-chars", 1,
                                               "hexpand", TRUE, "xalign", 0.0, NULL));
  return box;
}

static void
name_row (GtkListBoxRow *row, const SfSlide *slide)
{
  GtkLabel *label = GTK_LABEL (gtk_widget_get_last_child (gtk_list_box_row_get_child (row)));
  const char *title = *slide->title ? slide->title : _ ("Untitled Slide");

  if (g_str_equal (title, gtk_label_get_text (label)))
    return;

  gtk_label_set_text (label, title);
  sf_widget_set_accessible_name (row, title);
}

/* Rows stay in their places and change their text, which keeps the focus in the list. */
static void
update_rows (SfSlideList *self)
{
  const SfDeck *deck = sf_lesson_get_deck (self->lesson);
  gboolean focused = gtk_widget_get_focus_child (GTK_WIDGET (self->rows)) != NULL;
  GtkListBoxRow *row;

  for (guint i = 0; i < deck->slides->len; i++) {
    if (!gtk_list_box_get_row_at_index (self->rows, (int) i))
      gtk_list_box_append (self->rows, row_new (i));
    name_row (gtk_list_box_get_row_at_index (self->rows, (int) i), sf_deck_get_slide (deck, i));
  }

  row = gtk_list_box_get_row_at_index (self->rows, sf_lesson_get_index (self->lesson));
  gtk_list_box_select_row (self->rows, row);
  if (focused)
    sf_slide_list_focus_slides (self);

  while ((row = gtk_list_box_get_row_at_index (self->rows, (int) deck->slides->len)))
    gtk_list_box_remove (self->rows, GTK_WIDGET (row));
  gtk_stack_set_visible_child_name (self->stack, deck->slides->len > 0 ? "slides" : "empty");
}

/* Waits until the row has its place. */
static gboolean
reveal_row_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SfSlideList *self = data;
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->rows);
  graphene_rect_t bounds;

  if (!row || !gtk_widget_get_mapped (widget))
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_height (GTK_WIDGET (row)) == 0)
    return G_SOURCE_CONTINUE;

  if (gtk_widget_compute_bounds (GTK_WIDGET (row), widget, &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->viewport)),
                               bounds.origin.y, bounds.origin.y + bounds.size.height * 1.5);
  return G_SOURCE_REMOVE;
}

static void
reveal_row (SfSlideList *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->rows)))
    gtk_widget_add_tick_callback (GTK_WIDGET (self->rows), reveal_row_cb, self, NULL);
}

static void
show_text (GtkEntry *entry, const char *text)
{
  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (entry))))
    gtk_editable_set_text (GTK_EDITABLE (entry), text);
}

static void
show_note (SfSlideList *self, const char *note)
{
  /* This also ends a scroll that is under way, which GTK 4.8 cannot finish in a shorter text. */
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->note)), 0);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->note), note, -1);
}

static void
lesson_changed_cb (SfSlideList *self)
{
  const SfSlide *slide = sf_lesson_get_slide (self->lesson);
  g_autofree char *note = dup_note (self);

  self->syncing = TRUE;
  update_rows (self);
  show_text (self->lesson_title, sf_lesson_get_deck (self->lesson)->title);
  show_text (self->slide_title, slide ? slide->title : "");
  if (!g_str_equal (note, slide ? slide->note : ""))
    show_note (self, slide ? slide->note : "");
  gtk_widget_set_visible (self->editor, slide != NULL);
  self->syncing = FALSE;
  reveal_row (self);
}

static void
row_chosen_cb (SfSlideList *self, GtkListBoxRow *row)
{
  if (self->lesson && !self->syncing && row)
    sf_lesson_choose (self->lesson, gtk_list_box_row_get_index (row));
}

static void
title_typed_cb (SfSlideList *self, GtkEditable *entry)
{
  if (!self->lesson || self->syncing)
    return;

  if (entry == GTK_EDITABLE (self->lesson_title))
    sf_lesson_set_title (self->lesson, gtk_editable_get_text (entry));
  else
    sf_lesson_set_slide_title (self->lesson, gtk_editable_get_text (entry));
}

static void
note_typed_cb (SfSlideList *self)
{
  g_autofree char *note = dup_note (self);

  if (!self->lesson || self->syncing)
    return;

  if (g_utf8_strlen (note, -1) > SF_MAX_NOTE_LENGTH)
    gtk_widget_error_bell (GTK_WIDGET (self));
  sf_lesson_set_slide_note (self->lesson, note);
}

SfSlideList *
sf_slide_list_new (SfLesson *lesson)
{
  SfSlideList *self = g_object_new (SF_TYPE_SLIDE_LIST, NULL);

  self->lesson = g_object_ref (lesson);
  sf_listen (lesson, "changed", lesson_changed_cb, self);
  lesson_changed_cb (self);
  return self;
}

void
sf_slide_list_focus_slides (SfSlideList *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->rows);

  /* GTK warns if text is selected in an entry that takes the focus before it is on screen. */
  if (row)
    gtk_widget_grab_focus (GTK_WIDGET (row));
  else
    gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->lesson_title));
}

void
sf_slide_list_focus_title (SfSlideList *self)
{
  gtk_entry_grab_focus_without_selecting (
      GTK_ENTRY (sf_lesson_get_slide (self->lesson) ? self->slide_title : self->lesson_title));
}

static void
sf_slide_list_dispose (GObject *object)
{
  g_clear_object (&SF_SLIDE_LIST (object)->lesson);

  G_OBJECT_CLASS (sf_slide_list_parent_class)->dispose (object);
}

static void
sf_slide_list_class_init (SfSlideListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_slide_list_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("lessons/sf-slide-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfSlideList, lesson_title);
  gtk_widget_class_bind_template_child (widget_class, SfSlideList, stack);
  gtk_widget_class_bind_template_child (widget_class, SfSlideList, rows);
  gtk_widget_class_bind_template_child (widget_class, SfSlideList, viewport);
  gtk_widget_class_bind_template_child (widget_class, SfSlideList, editor);
  gtk_widget_class_bind_template_child (widget_class, SfSlideList, slide_title);
  gtk_widget_class_bind_template_child (widget_class, SfSlideList, note);
  gtk_widget_class_bind_template_callback (widget_class, reveal_row);
  gtk_widget_class_bind_template_callback (widget_class, row_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, title_typed_cb);
  gtk_widget_class_bind_template_callback (widget_class, note_typed_cb);
}

static void
sf_slide_list_init (SfSlideList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_limit_text (self->lesson_title, SF_MAX_TITLE_LENGTH);
  sf_limit_text (self->slide_title, SF_MAX_TITLE_LENGTH);
  sf_limit_text (self->note, SF_MAX_NOTE_LENGTH);
  sf_text_view_measure_early (self->note);
}
