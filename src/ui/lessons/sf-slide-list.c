#include "ui/lessons/sf-slide-list.h"

#include "session/sf-property.h"
#include "ui/compat/sf-gtk-fixes.h"
#include "ui/shell/sf-shortcuts.h"
#include "ui/widgets/sf-text-limit.h"
#include "ui/widgets/sf-widgets.h"

struct _SfSlideList {
  AdwBin parent_instance;

  GtkEntry *lesson_title;
  GtkStack *stack;
  GtkWidget *empty;
  GtkWidget *slides;
  GtkListBox *rows;
  GtkViewport *viewport;
  GtkWidget *editor;
  GtkEntry *slide_title;
  GtkTextView *note;

  SfLesson *lesson;
  gboolean had_focus; /* in a row, when slides last came or went */
};

G_DEFINE_FINAL_TYPE (SfSlideList, sf_slide_list, ADW_TYPE_BIN)

static void
name_row_cb (GtkWidget *row, GParamSpec *pspec, GtkLabel *title)
{
  sf_widget_set_accessible_name (row, gtk_label_get_text (title));
}

static GtkWidget *
create_row (gpointer item, gpointer data)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  GtkWidget *number = g_object_new (GTK_TYPE_LABEL, "width-chars", 2, "xalign", 1.0, "css-classes",
                                    (const char *[]){ "dim-label", "numeric", NULL }, NULL);
  GtkWidget *title =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE,
                    "max-width-chars", 1, "hexpand", TRUE, "xalign", 0.0, NULL);

  gtk_box_append (GTK_BOX (box), number);
  gtk_box_append (GTK_BOX (box), title);
  sf_listen (title, "notify::label", name_row_cb, row);
  g_object_bind_property (item, "number", number, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (item, "title", title, "label", G_BINDING_SYNC_CREATE);
  return row;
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

static gboolean
has_focus_in_rows (SfSlideList *self)
{
  return gtk_widget_get_focus_child (GTK_WIDGET (self->rows)) != NULL;
}

/* This runs before the rows change, one of which may take the focus with it. */
static void
slides_changed_cb (SfSlideList *self)
{
  self->had_focus = has_focus_in_rows (self);
}

static void
lesson_changed_cb (SfSlideList *self)
{
  int index = sf_lesson_get_index (self->lesson);

  gtk_list_box_select_row (self->rows, gtk_list_box_get_row_at_index (self->rows, index));
  if (self->had_focus || has_focus_in_rows (self))
    sf_slide_list_focus_slides (self);
  self->had_focus = FALSE;
  gtk_stack_set_visible_child (
      self->stack, sf_lesson_get_n_slides (self->lesson) > 0 ? self->slides : self->empty);
  gtk_widget_set_visible (self->editor, index >= 0);
  reveal_row (self);
}

static void
row_activated_cb (SfSlideList *self, GtkListBoxRow *row)
{
  sf_lesson_choose (self->lesson, gtk_list_box_row_get_index (row));
}

static void
row_selected_cb (SfSlideList *self, GtkListBoxRow *row)
{
  if (gtk_widget_get_root (GTK_WIDGET (self)) && row &&
      gtk_list_box_row_get_index (row) != sf_lesson_get_index (self->lesson))
    row_activated_cb (self, row);
}

/* Another note is shown from its top, which also ends a scroll that is still under way. */
static gboolean
show_note (GBinding *binding, const GValue *note, GValue *text, gpointer view)
{
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (view), 0);
  g_value_copy (note, text);
  return TRUE;
}

SfSlideList *
sf_slide_list_new (SfLesson *lesson)
{
  return g_object_new (SF_TYPE_SLIDE_LIST, "lesson", lesson, NULL);
}

void
sf_slide_list_focus_slides (SfSlideList *self)
{
  GtkListBoxRow *row;

  g_return_if_fail (SF_IS_SLIDE_LIST (self));

  row = gtk_list_box_get_selected_row (self->rows);
  /* GTK warns if text is selected in an entry that takes the focus before it is on screen. */
  if (row)
    gtk_widget_grab_focus (GTK_WIDGET (row));
  else
    gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->lesson_title));
}

void
sf_slide_list_focus_title (SfSlideList *self)
{
  g_return_if_fail (SF_IS_SLIDE_LIST (self));

  gtk_entry_grab_focus_without_selecting (
      GTK_ENTRY (sf_lesson_get_slide (self->lesson) ? self->slide_title : self->lesson_title));
}

static void
follow_lesson (SfSlideList *self)
{
  GListModel *slides = sf_lesson_get_slides (self->lesson);
  GBindingFlags both_ways = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;

  sf_listen (slides, "items-changed", slides_changed_cb, self);
  gtk_list_box_bind_model (self->rows, slides, create_row, NULL, NULL);
  g_object_bind_property (self->lesson, "title", self->lesson_title, "text", both_ways);
  g_object_bind_property (self->lesson, "slide-title", self->slide_title, "text", both_ways);
  g_object_bind_property_full (self->lesson, "slide-note", gtk_text_view_get_buffer (self->note),
                               "text", both_ways, show_note, NULL, self->note, NULL);
  sf_listen (self->lesson, "changed", lesson_changed_cb, self);
  lesson_changed_cb (self);
}

static void
sf_slide_list_class_init (SfSlideListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  sf_class_bind_object (klass, SfSlideList, lesson, SF_TYPE_LESSON, follow_lesson);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("lessons/sf-slide-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfSlideList, lesson_title);
  gtk_widget_class_bind_template_child (widget_class, SfSlideList, stack);
  gtk_widget_class_bind_template_child (widget_class, SfSlideList, empty);
  gtk_widget_class_bind_template_child (widget_class, SfSlideList, slides);
  gtk_widget_class_bind_template_child (widget_class, SfSlideList, rows);
  gtk_widget_class_bind_template_child (widget_class, SfSlideList, viewport);
  gtk_widget_class_bind_template_child (widget_class, SfSlideList, editor);
  gtk_widget_class_bind_template_child (widget_class, SfSlideList, slide_title);
  gtk_widget_class_bind_template_child (widget_class, SfSlideList, note);
  gtk_widget_class_bind_template_callback (widget_class, reveal_row);
  gtk_widget_class_bind_template_callback (widget_class, row_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
sf_slide_list_init (SfSlideList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_name_icon_buttons (GTK_WIDGET (self));
  sf_shortcuts_add (self, SF_KEYS_SIDEBAR, GTK_PHASE_CAPTURE);
  sf_shortcuts_add (self->rows, SF_KEYS_SLIDES, GTK_PHASE_CAPTURE);
  sf_limit_text (self->lesson_title, SF_MAX_TITLE_LENGTH);
  sf_limit_text (self->slide_title, SF_MAX_TITLE_LENGTH);
  sf_limit_text (self->note, SF_MAX_NOTE_LENGTH);
  sf_text_view_measure_early (self->note);
}
