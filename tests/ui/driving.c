#include "driving.h"

#include "ui/shell/sf-application.h"

/* LeakSanitizer misses any object with a signal handler, as GLib's tables point to it. */
static GHashTable *watched;

/* GLib 2.74 abandons its first table of quarks when it is full, and a window nearly fills it. The
 * sanitizers call this on each allocation, so that table stays reachable. */
#define QUARK_TABLE_SIZE (2048 * sizeof (char *))
static const volatile void *volatile first_quark_table;

void __sanitizer_malloc_hook (const volatile void *block, size_t size);

void
__sanitizer_malloc_hook (const volatile void *block, size_t size)
{
  if (size == QUARK_TABLE_SIZE && !first_quark_table)
    first_quark_table = block;
}

void
start_application (void)
{
  GApplication *application = G_APPLICATION (sf_application_new ());
  g_autoptr (GError) error = NULL;

  watched = g_hash_table_new (NULL, NULL);
  g_application_register (application, NULL, &error);
  g_assert_no_error (error);
}

void
present (GtkWindow *window)
{
  gtk_window_present (window);
  wait_for_frame (window);
  REPEAT_UNTIL (gdk_surface_get_mapped (gtk_native_get_surface (GTK_NATIVE (window))))
    wait_for_frame (window);
}

SfWindow *
open_window (void)
{
  SfWindow *window = sf_window_new (GTK_APPLICATION (g_application_get_default ()));

  present (GTK_WINDOW (window));
  return window;
}

static void
forget_cb (gpointer data, GObject *gone)
{
  g_hash_table_remove (watched, gone);
}

static void
watch (gpointer object)
{
  if (g_hash_table_add (watched, object))
    g_object_weak_ref (object, forget_cb, NULL);
}

void
watch_widgets (gpointer root)
{
  if (GTK_IS_WINDOW (root) || GTK_IS_POPOVER (root) ||
      g_str_has_prefix (G_OBJECT_TYPE_NAME (root), "Sf"))
    watch (root);
  for (GtkWidget *child = gtk_widget_get_first_child (root); child;
       child = gtk_widget_get_next_sibling (child))
    watch_widgets (child);
}

static void
complain (gpointer object, gpointer same, gpointer data)
{
  g_printerr ("A %s outlives its window\n", G_OBJECT_TYPE_NAME (object));
}

static void
discard_if_asked (void)
{
  GtkWindow *question = find_dialog (NULL);

  if (ADW_IS_MESSAGE_DIALOG (question)) {
    g_autoptr (GtkWindow) answered = g_object_ref (question);

    adw_message_dialog_response (ADW_MESSAGE_DIALOG (answered), "discard");
    gtk_window_destroy (answered);
  }
}

void
close_window (SfWindow *window)
{
  watch (sf_window_get_session (window));
  watch_widgets (window);
  gtk_window_close (GTK_WINDOW (window));

  /* A window that is still writing a file asks only when that is done. */
  for (int patience = 1000; patience > 0 && g_hash_table_size (watched) > 0; patience--) {
    discard_if_asked ();
    run_main_loop_for (10);
  }
  g_hash_table_foreach (watched, complain, NULL);
  g_assert_cmpuint (g_hash_table_size (watched), ==, 0);
}

static void
painted_cb (gboolean *painted)
{
  *painted = TRUE;
}

void
wait_for_frame (gpointer widget)
{
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (widget));
  gboolean painted = FALSE;
  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (painted_cb), &painted);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  WAIT_UNTIL (painted);
  g_signal_handler_disconnect (clock, handler);
}

void
activate (gpointer widget, const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed_action, &name, &target, NULL));
  if (!gtk_widget_activate_action_variant (widget, name, target))
    g_error ("There is no action %s", name);
}

static void
collect (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (g_type_is_a (G_OBJECT_TYPE (widget), type))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    collect (child, type, found);
}

GPtrArray *
find_widgets (gpointer root, GType type)
{
  GPtrArray *found = g_ptr_array_new ();

  collect (root, type, found);
  return found;
}

gpointer
find_widget (gpointer root, const char *type_name)
{
  g_autoptr (GPtrArray) found = find_widgets (root, g_type_from_name (type_name));

  return found->len > 0 ? found->pdata[0] : NULL;
}

GtkWindow *
find_dialog (gpointer window)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--) {
    g_autoptr (GtkWidget) other = g_list_model_get_item (windows, i - 1);

    if (other != window && gtk_widget_get_visible (other))
      return GTK_WINDOW (other);
  }
  return NULL;
}

const char *
get_headline (gpointer card)
{
  return gtk_label_get_text (find_widget (card, "GtkLabel"));
}

gboolean
press_key (gpointer canvas, guint keyval)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (canvas);
  gboolean handled = FALSE;

  for (guint i = 0; !handled && i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_object (controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
      g_signal_emit_by_name (controller, "key-pressed", keyval, 0, 0, &handled);
  }
  return handled;
}

SfScene *
draw_canvas (gpointer canvas, SfRect view)
{
  SfScene *scene = sf_scene_new (view);

  SF_CANVAS_GET_CLASS (canvas)->draw (canvas, scene);
  return scene;
}

gint64
get_last_shown_row (gpointer table_view)
{
  g_autoptr (SfScene) scene = draw_canvas (table_view, sf_canvas_get_view (table_view));
  gint64 last = -1;

  for (guint i = 0; i < scene->hits->len; i++) {
    const SfHit *hit = &g_array_index (scene->hits, SfHit, i);

    if (hit->kind == SF_HIT_ITEM && sf_rect_centre (hit->box).y < scene->view.height)
      last = MAX (last, hit->item);
  }
  return last;
}
