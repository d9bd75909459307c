#include "driving.h"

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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  start_application ();
  g_test_add_func ("/canvas/scroll-units", test_scroll_units);
  return g_test_run ();
}
