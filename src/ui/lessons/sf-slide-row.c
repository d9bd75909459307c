#include "ui/lessons/sf-slide-row.h"

#include "base/sf-signal.h"
#include "lessons/sf-slide-item.h"
#include "ui/stage/sf-slide-picture.h"
#include "ui/widgets/sf-widgets.h"

struct _SfSlideRow {
  GtkBox parent_instance;

  GtkLabel *number;
  GtkLabel *title;
  SfSlidePicture *thumbnail;

  GtkListItem *place; /* owns the row */
  SfSlideItem *item;
};

G_DEFINE_FINAL_TYPE (SfSlideRow, sf_slide_row, GTK_TYPE_BOX)

static SfLesson *
get_lesson (gpointer widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_VIEW)),
                            "lesson");
}

static void
show_item (SfSlideRow *self)
{
  g_autofree char *title = NULL;
  g_autofree char *label = NULL;
  guint number;

  g_object_get (self->item, "number", &number, "title", &title, NULL);
  label = g_strdup_printf ("%u", number);
  gtk_label_set_text (self->number, label);
  gtk_label_set_text (self->title, title);
  sf_widget_set_accessible_name (self->thumbnail, title);
  sf_slide_picture_set_slide (self->thumbnail, sf_slide_item_get_slide (self->item));
}

static void
item_changed_cb (SfSlideRow *self)
{
  if (self->item)
    g_signal_handlers_disconnect_by_data (self->item, self);
  g_set_object (&self->item, gtk_list_item_get_item (self->place));
  if (!self->item)
    return;
  sf_listen (self->item, "changed", show_item, self);
  sf_listen (self->item, "notify::number", show_item, self);
  show_item (self);
}

static GdkContentProvider *
drag_prepare_cb (SfSlideRow *self, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) icon = gtk_widget_paintable_new (GTK_WIDGET (self->thumbnail));
  g_autoptr (GdkPaintable) still = gdk_paintable_get_current_image (icon);

  gtk_drag_source_set_icon (source, still, 0, 0);
  return gdk_content_provider_new_typed (SF_TYPE_SLIDE_ITEM, self->item);
}

static gboolean
dropped_cb (SfSlideRow *self, const GValue *value)
{
  SfLesson *lesson = get_lesson (self);
  SfSlide *slide = sf_slide_item_get_slide (g_value_get_object (value));
  guint to = gtk_list_item_get_position (self->place);
  guint from;

  if (g_ptr_array_find (sf_lesson_get_deck (lesson)->slides, slide, &from)) {
    sf_lesson_choose (lesson, (int) from);
    sf_lesson_move_slide (lesson, from, to);
  } else {
    sf_lesson_choose (lesson, (int) to);
    sf_lesson_add_slide (lesson, slide);
  }
  return TRUE;
}

static void
allow_drags (SfSlideRow *self)
{
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = gtk_drop_target_new (SF_TYPE_SLIDE_ITEM, GDK_ACTION_COPY);

  sf_listen (source, "prepare", drag_prepare_cb, self);
  sf_listen (target, "drop", dropped_cb, self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

static void
setup_cb (GtkListView *view, GtkListItem *place)
{
  SfSlideRow *self = g_object_new (SF_TYPE_SLIDE_ROW, NULL);
  gboolean upright =
      gtk_orientable_get_orientation (GTK_ORIENTABLE (view)) == GTK_ORIENTATION_VERTICAL;

  self->place = place;
  gtk_widget_set_visible (GTK_WIDGET (self->title), upright);
  if (upright)
    allow_drags (self);
  gtk_list_item_set_activatable (place, FALSE);
  gtk_list_item_set_child (place, GTK_WIDGET (self));
  sf_listen (place, "notify::item", item_changed_cb, self);
}

static void
sf_slide_row_dispose (GObject *object)
{
  SfSlideRow *self = SF_SLIDE_ROW (object);

  if (self->item)
    g_signal_handlers_disconnect_by_data (self->item, self);
  g_clear_object (&self->item);

  G_OBJECT_CLASS (sf_slide_row_parent_class)->dispose (object);
}

static void
sf_slide_row_class_init (SfSlideRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_slide_row_dispose;

  g_type_ensure (SF_TYPE_SLIDE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("lessons/sf-slide-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfSlideRow, number);
  gtk_widget_class_bind_template_child (widget_class, SfSlideRow, title);
  gtk_widget_class_bind_template_child (widget_class, SfSlideRow, thumbnail);
}

static void
sf_slide_row_init (SfSlideRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

gboolean
sf_slide_rows_focus (GtkListView *view)
{
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (view)); row;
       row = gtk_widget_get_next_sibling (row)) {
    GtkWidget *child = gtk_widget_get_first_child (row);

    if (SF_IS_SLIDE_ROW (child) && (int) gtk_list_item_get_position (SF_SLIDE_ROW (child)->place) ==
                                       sf_lesson_get_index (get_lesson (view)))
      return gtk_widget_grab_focus (row);
  }
  return FALSE;
}

static void
reveal_current (GtkWidget *view)
{
  int index = sf_lesson_get_index (get_lesson (view));

  if (index >= 0)
    gtk_widget_activate_action (view, "list.scroll-to-item", "u", (guint) index);
}

/* The list cannot scroll before it has a size. */
static gboolean
reveal_cb (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  if (gtk_widget_get_height (view) == 0)
    return G_SOURCE_CONTINUE;
  reveal_current (view);
  return G_SOURCE_REMOVE;
}

static void
reveal_soon (GtkWidget *view)
{
  if (gtk_widget_get_mapped (view))
    gtk_widget_add_tick_callback (view, reveal_cb, NULL, NULL);
}

static void
selected_cb (GtkListView *view, GParamSpec *pspec, GtkSingleSelection *selection)
{
  SfLesson *lesson = get_lesson (view);
  guint selected = gtk_single_selection_get_selected (selection);

  /* The selection also moves as slides come and go, before the lesson has announced that. */
  if (!g_object_get_data (G_OBJECT (view), "rearranging") &&
      (int) selected != sf_lesson_get_index (lesson))
    sf_lesson_choose (lesson, (int) selected);
}

static void
items_changed_cb (GtkWidget *view)
{
  g_object_set_data (G_OBJECT (view), "rearranging", view);
  g_object_set_data (G_OBJECT (view), "had-focus", gtk_widget_get_focus_child (view));
}

static void
lesson_changed_cb (GtkListView *view, SfLesson *lesson)
{
  gboolean focused = g_object_steal_data (G_OBJECT (view), "had-focus") ||
                     gtk_widget_get_focus_child (GTK_WIDGET (view));

  gtk_single_selection_set_selected (GTK_SINGLE_SELECTION (gtk_list_view_get_model (view)),
                                     (guint) sf_lesson_get_index (lesson));
  g_object_set_data (G_OBJECT (view), "rearranging", NULL);
  reveal_soon (GTK_WIDGET (view));
  if (focused)
    sf_slide_rows_focus (view);
}

void
sf_slide_rows_fill (GtkListView *view, SfLesson *lesson)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkSingleSelection) selection =
      g_object_new (GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, NULL);

  g_return_if_fail (GTK_IS_LIST_VIEW (view) && SF_IS_LESSON (lesson));

  g_object_set_data_full (G_OBJECT (view), "lesson", g_object_ref (lesson), g_object_unref);
  sf_listen (sf_lesson_get_slides (lesson), "items-changed", items_changed_cb, view);
  gtk_single_selection_set_model (selection, sf_lesson_get_slides (lesson));
  sf_listen (factory, "setup", setup_cb, view);
  gtk_list_view_set_factory (view, factory);
  gtk_list_view_set_model (view, GTK_SELECTION_MODEL (selection));
  lesson_changed_cb (view, lesson);
  sf_listen (selection, "notify::selected", selected_cb, view);
  sf_listen (lesson, "changed", lesson_changed_cb, view);
  g_signal_connect (view, "map", G_CALLBACK (reveal_soon), NULL);
}
