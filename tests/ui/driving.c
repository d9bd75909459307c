#include "driving.h"

#include "ui/sf-application.h"

void
start_application (void)
{
  GApplication *application = G_APPLICATION (sf_application_new ());
  g_autoptr (GError) error = NULL;

  g_application_register (application, NULL, &error);
  g_assert_no_error (error);
}

SfWindow *
open_window (void)
{
  SfWindow *window = sf_window_new (GTK_APPLICATION (g_application_get_default ()));

  gtk_window_present (GTK_WINDOW (window));
  wait_for_frame (window);
  return window;
}

void
close_window (SfWindow *window)
{
  gpointer session = sf_window_get_session (window);
  gpointer alive = window;
  GtkWindow *question;

  g_object_add_weak_pointer (session, &session);
  g_object_add_weak_pointer (alive, &alive);
  gtk_window_close (GTK_WINDOW (window));
  question = find_dialog (window);
  if (ADW_IS_MESSAGE_DIALOG (question)) {
    g_autoptr (GtkWindow) answered = g_object_ref (question);

    adw_message_dialog_response (ADW_MESSAGE_DIALOG (answered), "discard");
    gtk_window_destroy (answered);
  }

  for (int patience = 1000; patience > 0 && (alive || session); patience--)
    run_main_loop_for (10);
  g_assert_null (alive);
  g_assert_null (session);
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
  gtk_widget_queue_draw (canvas);
  return SF_CANVAS_GET_CLASS (canvas)->press_key (canvas, keyval);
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
