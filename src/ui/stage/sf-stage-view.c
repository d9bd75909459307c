#include "ui/stage/sf-stage-view.h"

#include "ui/canvas/sf-canvas.h"
#include "ui/stage/sf-slide-picture.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

#define RING_WIDTH 3
#define DIMMED 0.7F

struct _SfStageView {
  GtkWidget parent_instance;

  SfPresentation *presentation;
  SfMarker *marker;
  gboolean is_public;
  guint shape_idle;
  SfRaster raster;
  int cursor; /* the index of a hit, or −1 */
  char *words;
};

G_DEFINE_FINAL_TYPE (SfStageView, sf_stage_view, GTK_TYPE_WIDGET)

static SfRect
get_place (SfStageView *self)
{
  return sf_stage_locate (GTK_WIDGET (self), sf_presentation_get_size (self->presentation));
}

static SfPoint
to_shares (SfStageView *self, double x, double y)
{
  SfRect place = get_place (self);

  return (SfPoint){ (x - place.x) / MAX (place.width, 1), (y - place.y) / MAX (place.height, 1) };
}

static SfHit
pick (SfStageView *self, double x, double y)
{
  const SfScene *scene = sf_presentation_get_scene (self->presentation);
  SfPoint at = to_shares (self, x, y);

  if (!scene)
    return (SfHit){ SF_HIT_NONE };
  return sf_scene_pick (scene, (SfPoint){ at.x * scene->view.width, at.y * scene->view.height });
}

static const SfHit *
get_cursor_hit (SfStageView *self)
{
  const SfScene *scene = sf_presentation_get_scene (self->presentation);

  if (!scene || self->cursor < 0 || (guint) self->cursor >= scene->hits->len)
    return NULL;
  return &g_array_index (scene->hits, SfHit, self->cursor);
}

static void
describe (SfStageView *self, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
}

/* By the words that stand on it. */
static void
describe_cursor (SfStageView *self)
{
  const SfScene *scene = sf_presentation_get_scene (self->presentation);
  const SfHit *hit = get_cursor_hit (self);
  g_autoptr (GString) text =
      g_string_new (hit->kind == SF_HIT_TOGGLE ? _ ("Fold or unfold") : NULL);

  for (guint i = 0; i < scene->shapes->len; i++) {
    const SfShape *shape = &g_array_index (scene->shapes, SfShape, i);

    if (shape->text && sf_rect_overlaps (hit->box, sf_rect_around (shape->points[0], 0, 0)))
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", shape->text);
  }
  describe (self, text->str);
}

static void
remove_lines (GtkWidget *line)
{
  while (line) {
    GtkWidget *next = gtk_widget_get_next_sibling (line);

    gtk_widget_unparent (line);
    line = next;
  }
}

/* Each line is a child without a size, which a screen reader takes for a label. */
static void
show_words (SfStageView *self, const char *words)
{
  g_auto (GStrv) texts = g_strsplit (words, "\n", -1);
  GtkWidget *line = gtk_widget_get_first_child (GTK_WIDGET (self));

  for (char **text = texts; *text; text++) {
    if (*g_strstrip (*text) == '\0')
      continue;
    if (!line) {
      line = g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_LABEL, NULL);
      gtk_widget_set_parent (line, GTK_WIDGET (self));
    }
    sf_widget_set_accessible_name (line, *text);
    line = gtk_widget_get_next_sibling (line);
  }
  remove_lines (line);
  describe (self, words);
}

static void
presentation_changed_cb (SfStageView *self)
{
  g_autofree char *words = sf_presentation_describe (self->presentation);

  if (g_strcmp0 (words, self->words) != 0) {
    show_words (self, words);
    g_free (self->words);
    self->words = g_steal_pointer (&words);
  }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
drop_cursor (SfStageView *self)
{
  self->cursor = -1;
}

static gboolean
key_pressed_cb (SfStageView *self, guint keyval, guint keycode, GdkModifierType state)
{
  const SfScene *scene = sf_presentation_get_scene (self->presentation);
  int n_hits = scene ? (int) scene->hits->len : 0;
  int right;
  int down;

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (sf_key_get_direction (keyval, &right, &down) && down != 0) {
    if (n_hits == 0)
      return GDK_EVENT_STOP;
    self->cursor = get_cursor_hit (self) ? (self->cursor + down + n_hits) % n_hits
                   : down > 0            ? 0
                                         : n_hits - 1;
    describe_cursor (self);
    gtk_widget_queue_draw (GTK_WIDGET (self));
    return GDK_EVENT_STOP;
  }
  if (sf_key_activates (keyval) && keyval != GDK_KEY_space && get_cursor_hit (self)) {
    sf_presentation_press (self->presentation, *get_cursor_hit (self));
    return GDK_EVENT_STOP;
  }
  return GDK_EVENT_PROPAGATE;
}

static void
motion_cb (SfStageView *self, double x, double y)
{
  SfPoint at = to_shares (self, x, y);
  const char *cursor = pick (self, x, y).kind == SF_HIT_NONE ? NULL : "pointer";

  sf_marker_move (self->marker, &at);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   sf_marker_is_pen (self->marker) ? "crosshair" : cursor);
}

static void
leave_cb (SfStageView *self)
{
  sf_marker_move (self->marker, NULL);
}

static gboolean
is_stylus (GtkGestureDrag *drag)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (drag));
  GdkDeviceTool *tool = event ? gdk_event_get_device_tool (event) : NULL;

  return tool && gdk_device_tool_get_tool_type (tool) == GDK_DEVICE_TOOL_TYPE_PEN;
}

/* A drag is a mouse's, a finger's or a stylus's. While presenting, a stylus needs no tool chosen.
 */
static void
drag_begin_cb (SfStageView *self, double x, double y, GtkGestureDrag *drag)
{
  SfSession *session = sf_lesson_link_get_session (sf_presentation_get_link (self->presentation));
  SfHit hit = pick (self, x, y);
  SfPoint at = to_shares (self, x, y);

  drop_cursor (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  sf_marker_move (self->marker, &at);
  if (sf_marker_is_pen (self->marker) ||
      (is_stylus (drag) && hit.kind == SF_HIT_NONE && sf_session_get_presenting (session)))
    sf_marker_lower (self->marker, at);
  else if (hit.kind != SF_HIT_NONE)
    sf_presentation_press (self->presentation, hit);
}

static void
drag_update_cb (SfStageView *self, double dx, double dy, GtkGestureDrag *drag)
{
  SfPoint at;

  gtk_gesture_drag_get_start_point (drag, &at.x, &at.y);
  at = to_shares (self, at.x + dx, at.y + dy);
  sf_marker_move (self->marker, &at);
}

static void
drag_end_cb (SfStageView *self)
{
  sf_marker_lift (self->marker);
}

static void
snapshot_cursor (SfStageView *self, GtkSnapshot *snapshot, SfRect box)
{
  SfRect place = get_place (self);
  double scale = place.height / sf_presentation_get_size (self->presentation).height;
  SfRect ring = sf_rect_grow ((SfRect){ place.x + box.x * scale, place.y + box.y * scale,
                                        box.width * scale, box.height * scale },
                              RING_WIDTH);
  SfRect bounds = sf_rect_grow (ring, RING_WIDTH);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (bounds.x, bounds.y, bounds.width, bounds.height));

  sf_painter_set_ink (cr, sf_get_system_palette (), SF_INK_ONE);
  cairo_set_line_width (cr, RING_WIDTH);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_rectangle (cr, ring.x, ring.y, ring.width, ring.height);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
sf_stage_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SfStageView *self = SF_STAGE_VIEW (widget);

  sf_stage_snapshot (widget, snapshot, &self->raster,
                     sf_presentation_get_scene (self->presentation));
  if (get_cursor_hit (self))
    snapshot_cursor (self, snapshot, get_cursor_hit (self)->box);
  sf_marker_snapshot (self->marker, widget, snapshot, get_place (self));
  if (sf_presentation_get_blank (self->presentation))
    gtk_snapshot_append_color (
        snapshot, &(GdkRGBA){ 0, 0, 0, self->is_public ? 1 : DIMMED },
        &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
}

/* The shape is the window's, so that a bar that comes and goes does not lay the slide out anew. */
static void
give_shape (gpointer data)
{
  SfStageView *self = data;
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (data));

  self->shape_idle = 0;
  if (window && self->is_public && gtk_widget_get_height (window) > 0)
    sf_presentation_set_shape (self->presentation, (double) gtk_widget_get_width (window) /
                                                       gtk_widget_get_height (window));
}

static void
sf_stage_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SfStageView *self = SF_STAGE_VIEW (widget);

  if (!self->shape_idle)
    self->shape_idle = g_idle_add_once (give_shape, self);
}

void
sf_stage_view_set_public (SfStageView *self, gboolean is_public)
{
  g_return_if_fail (SF_IS_STAGE_VIEW (self));

  self->is_public = is_public;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
sf_stage_view_dispose (GObject *object)
{
  SfStageView *self = SF_STAGE_VIEW (object);

  g_clear_handle_id (&self->shape_idle, g_source_remove);
  remove_lines (gtk_widget_get_first_child (GTK_WIDGET (self)));
  sf_raster_clear (&self->raster);
  g_clear_pointer (&self->words, g_free);
  g_clear_object (&self->marker);
  g_clear_object (&self->presentation);

  G_OBJECT_CLASS (sf_stage_view_parent_class)->dispose (object);
}

static void
sf_stage_view_class_init (SfStageViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_stage_view_dispose;
  widget_class->snapshot = sf_stage_view_snapshot;
  widget_class->size_allocate = sf_stage_view_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "stage");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sf_stage_view_init (SfStageView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  drop_cursor (self);
  g_object_set (self, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, "overflow",
                GTK_OVERFLOW_HIDDEN, NULL);
  sf_widget_set_accessible_name (self, _ ("Stage"));
  sf_listen (keys, "key-pressed", key_pressed_cb, self);
  sf_listen (motion, "motion", motion_cb, self);
  sf_listen (motion, "leave", leave_cb, self);
  sf_listen (drag, "drag-begin", drag_begin_cb, self);
  sf_listen (drag, "drag-update", drag_update_cb, self);
  sf_listen (drag, "drag-end", drag_end_cb, self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  sf_listen (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, self);
}

SfStageView *
sf_stage_view_new (SfPresentation *presentation, SfMarker *marker)
{
  SfStageView *self = g_object_new (SF_TYPE_STAGE_VIEW, NULL);

  self->presentation = g_object_ref (presentation);
  self->marker = g_object_ref (marker);
  sf_listen (presentation, "changed", presentation_changed_cb, self);
  sf_listen (marker, "changed", gtk_widget_queue_draw, self);
  sf_listen (sf_lesson_link_get_lesson (sf_presentation_get_link (presentation)), "slide-chosen",
             drop_cursor, self);
  presentation_changed_cb (self);
  return self;
}
