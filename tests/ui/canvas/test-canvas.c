#include "driving.h"

#include "scene/sf-tween.h"
#include "ui/canvas/sf-raster.h"
#include "ui/stage/sf-slide-picture.h"

/* X11 has no touchpad that scrolls in pixels, so the linker sends these calls here. */
GdkScrollUnit __wrap_gtk_event_controller_scroll_get_unit (GtkEventControllerScroll *scroll);
GdkModifierType
__wrap_gtk_event_controller_get_current_event_state (GtkEventController *controller);

static GdkScrollUnit unit;

GdkScrollUnit
__wrap_gtk_event_controller_scroll_get_unit (GtkEventControllerScroll *scroll)
{
  return unit;
}

GdkModifierType
__wrap_gtk_event_controller_get_current_event_state (GtkEventController *controller)
{
  return GDK_CONTROL_MASK;
}

/* Returns the factor by which the figure has grown. */
static double
zoom (SfCanvas *canvas, GdkScrollUnit in, double dy, guint times)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (canvas));
  double width = sf_canvas_get_view (canvas).width;
  gboolean handled;

  unit = in;
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    for (guint n = 0; GTK_IS_EVENT_CONTROLLER_SCROLL (controller) && n < times; n++)
      g_signal_emit_by_name (controller, "scroll", 0.0, dy, &handled);
  }
  return width / sf_canvas_get_view (canvas).width;
}

static void
test_scroll_units (void)
{
  SfWindow *window = open_window ();
  SfCanvas *tree;

  wait_for_tree (sf_window_get_session (window));
  wait_for_frame (window);
  tree = find_widget (window, "SfTreeView");
  g_assert_cmpfloat_with_epsilon (zoom (tree, GDK_SCROLL_UNIT_WHEEL, -1, 1), SF_ZOOM_STEP, 1e-6);
  g_assert_cmpfloat_with_epsilon (zoom (tree, GDK_SCROLL_UNIT_SURFACE, -4, 10), SF_ZOOM_STEP, 1e-6);
  close_window (window);
}

static void
paint (SfRaster *raster, SfCanvas *canvas, const SfScene *scene)
{
  g_autoptr (GtkSnapshot) snapshot = gtk_snapshot_new ();

  sf_raster_snapshot (raster, GTK_WIDGET (canvas), snapshot, scene, 0.9, SF_PALETTE_LIGHT, "Sans");
}

/* Cairo smooths a shape that is cut by a clip a little differently. */
static void
assert_same_pixels (cairo_surface_t *a, cairo_surface_t *b)
{
  const guchar *left = cairo_image_surface_get_data (a);
  const guchar *right = cairo_image_surface_get_data (b);
  int size = cairo_image_surface_get_stride (a) * cairo_image_surface_get_height (a);
  int worst = 0;

  for (int i = 0; i < size; i++)
    worst = MAX (worst, ABS (left[i] - right[i]));
  g_assert_cmpint (worst, <, 64);
}

static void
test_repainting_leaves_no_trace (void)
{
  const char *const views[] = { "SfTreeView", "SfTableView", "SfBoardView" };
  SfWindow *window = open_window ();

  wait_for_tree (sf_window_get_session (window));
  wait_for_frame (window);
  for (guint i = 0; i < G_N_ELEMENTS (views); i++) {
    SfCanvas *canvas = find_widget (window, views[i]);
    g_autoptr (SfScene) from = draw_canvas (canvas, sf_canvas_get_view (canvas));
    g_autoptr (SfScene) to = NULL;
    SfRaster kept = { 0 };

    press_key (find_widget (window, "SfTreeView"), GDK_KEY_Down);
    to = draw_canvas (canvas, sf_canvas_get_view (canvas));
    for (int frame = 0; frame <= 4; frame++) {
      g_autoptr (SfScene) scene = sf_tween (from, to, frame / 4.0);
      SfRaster fresh = { 0 };

      paint (&kept, canvas, scene);
      paint (&fresh, canvas, scene);
      assert_same_pixels (kept.surface, fresh.surface);
      sf_raster_clear (&fresh);
    }
    sf_raster_clear (&kept);
  }
  close_window (window);
}

/* Its words are placed one by one, and would overlap in another font. */
static void
test_stage_keeps_its_font (void)
{
  const char *const fonts[] = { "Serif 11", "Monospace 11" };
  g_autoptr (SfScene) scene = sf_scene_new ((SfRect){ 0, 0, 200, 100 });
  SfRaster rasters[G_N_ELEMENTS (fonts)] = { 0 };

  sf_scene_add_text (scene, (SfPoint){ 100, 50 }, "Who wins?", (SfFont){ SF_INK_TEXT, 30 });
  for (guint i = 0; i < G_N_ELEMENTS (fonts); i++) {
    g_autoptr (GtkSnapshot) snapshot = gtk_snapshot_new ();
    GtkWindow *window;

    g_object_set (gtk_settings_get_default (), "gtk-font-name", fonts[i], NULL);
    window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, NULL);
    present (window);
    sf_stage_snapshot (GTK_WIDGET (window), snapshot, &rasters[i], scene);
    gtk_window_destroy (window);
  }
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-font-name");
  assert_same_pixels (rasters[0].surface, rasters[1].surface);
  sf_raster_clear (&rasters[0]);
  sf_raster_clear (&rasters[1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  start_application ();
  g_test_add_func ("/canvas/scroll-units", test_scroll_units);
  g_test_add_func ("/canvas/repainting-leaves-no-trace", test_repainting_leaves_no_trace);
  g_test_add_func ("/canvas/stage-keeps-its-font", test_stage_keeps_its_font);
  return g_test_run ();
}
