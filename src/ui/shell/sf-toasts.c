#include "ui/shell/sf-toasts.h"

#define TOAST_SECONDS 3
#define TOAST_CHARACTERS_A_SECOND 15
#define TOAST_WIDTH 60
/* The longest that libadwaita takes to slide a toast in. */
#define ARRIVAL_TIME (500 * G_TIME_SPAN_MILLISECOND)

/* libadwaita 1.2 crashes if a toast has faded out before it has finished sliding in. So while one
 * may be arriving, its overlay has this, and dismissals wait in it. */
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
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (dismissed_cb), overlay, 0);
  adw_toast_overlay_add_toast (overlay, toast);
  begin_arrival (GTK_WIDGET (overlay));
}

void
sf_toast (gpointer widget, const char *text)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  while (window && !ADW_IS_APPLICATION_WINDOW (window))
    window = gtk_window_get_transient_for (window);

  if (window) {
    AdwToast *toast = adw_toast_new ("");
    int length = (int) g_utf8_strlen (text, -1);

    /* A toast's own title is markup, and is cut to one line. */
    adw_toast_set_custom_title (
        toast,
        g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", length > TOAST_WIDTH / 2,
                      "width-chars", length > TOAST_WIDTH / 2 ? MIN (length, TOAST_WIDTH) : -1,
                      "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 80, NULL));
    adw_toast_set_timeout (toast, TOAST_SECONDS + length / TOAST_CHARACTERS_A_SECOND);
    sf_toast_add (
        ADW_TOAST_OVERLAY (adw_application_window_get_content (ADW_APPLICATION_WINDOW (window))),
        toast);
  }
}
