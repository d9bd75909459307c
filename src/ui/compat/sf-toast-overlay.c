#include "ui/compat/sf-toast-overlay.h"

/* The longest that libadwaita takes to slide a toast in. */
#define ARRIVAL_TIME (500 * G_TIME_SPAN_MILLISECOND)

/* libadwaita, from 1.2 to 1.9 at least, crashes if a toast has faded out before it has finished
 * sliding in. So while one may be arriving, its overlay has this, and dismissals wait in it. */
typedef struct {
  gint64 start; /* 0 until the next frame */
  GPtrArray *dismissed;
} Arrival;

static void
free_arrival (gpointer data)
{
  Arrival *arrival = data;

  g_ptr_array_unref (arrival->dismissed);
  g_free (arrival);
}

static gboolean
arriving_cb (GtkWidget *overlay, GdkFrameClock *clock, gpointer data)
{
  Arrival *arrival = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (arrival->start == 0)
    arrival->start = now;
  if (now <= arrival->start + ARRIVAL_TIME)
    return G_SOURCE_CONTINUE;

  g_object_set_data (G_OBJECT (overlay), "arrival", NULL);
  /* adw_toast_dismiss() does nothing the second time. */
  for (guint i = 0; i < arrival->dismissed->len; i++)
    g_signal_emit_by_name (arrival->dismissed->pdata[i], "dismissed");
  return G_SOURCE_REMOVE;
}

static void
begin_arrival (GtkWidget *overlay)
{
  Arrival *arrival = g_object_get_data (G_OBJECT (overlay), "arrival");

  if (!arrival) {
    arrival = g_new (Arrival, 1);
    arrival->dismissed = g_ptr_array_new_with_free_func (g_object_unref);
    g_object_set_data (G_OBJECT (overlay), "arrival", arrival);
    gtk_widget_add_tick_callback (overlay, arriving_cb, arrival, free_arrival);
  }
  arrival->start = 0;
}

static void
dismissed_cb (AdwToast *toast, GtkWidget *overlay)
{
  Arrival *arrival = g_object_get_data (G_OBJECT (overlay), "arrival");

  /* Out of sight nothing is animated, and an overlay that is going must be rid of its toasts. */
  if (!gtk_widget_get_mapped (overlay))
    return;

  if (!arrival) {
    begin_arrival (overlay); /* of the next in the queue */
    return;
  }
  g_signal_stop_emission_by_name (toast, "dismissed");
  if (!g_ptr_array_find (arrival->dismissed, toast, NULL))
    g_ptr_array_add (arrival->dismissed, g_object_ref (toast));
}

void
sf_toast_add (AdwToastOverlay *overlay, AdwToast *toast)
{
  /* Once only, and ahead of the overlay's own handler. */
  if (!g_signal_handler_find (toast, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, dismissed_cb, NULL))
    g_signal_connect_object (toast, "dismissed", G_CALLBACK (dismissed_cb), overlay, 0);
  adw_toast_overlay_add_toast (overlay, toast);
  begin_arrival (GTK_WIDGET (overlay));
}

/* Earlier versions of GTK cannot announce anything. */
void
sf_toast_announce (AdwToastOverlay *overlay, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_accessible_announce (GTK_ACCESSIBLE (overlay), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif
}
