#include "ui/shell/sf-toasts.h"

#define TOAST_SECONDS 3
#define TOAST_SECONDS_TO_ANSWER 15
#define TOAST_CHARACTERS_A_SECOND 15
#define TOAST_WIDTH 60

static AdwToastOverlay *
find_overlay (GtkWidget *widget)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  for (; !overlay && window; window = gtk_window_get_transient_for (window)) {
    if (ADW_IS_APPLICATION_WINDOW (window))
      overlay = adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));
  }
  return ADW_TOAST_OVERLAY (overlay);
}

/* A toast's own title is markup, and is cut to one line. */
static AdwToast *
toast_new (const char *text)
{
  int length = (int) g_utf8_strlen (text, -1);
  gboolean wraps = length > TOAST_WIDTH / 2;
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", wraps, "width-chars",
                                   wraps ? MIN (length, TOAST_WIDTH) : -1, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "max-width-chars", 80, NULL);

  return g_object_new (ADW_TYPE_TOAST, "custom-title", label, "priority", ADW_TOAST_PRIORITY_HIGH,
                       "timeout", TOAST_SECONDS + length / TOAST_CHARACTERS_A_SECOND, NULL);
}

static void
dismissed_cb (AdwToast *toast, GObject *overlay)
{
  if (g_object_get_data (overlay, "newest-toast") == toast)
    g_object_set_data (overlay, "newest-toast", NULL);
}

void
sf_toast (gpointer widget, const char *text)
{
  AdwToastOverlay *overlay = find_overlay (widget);
  AdwToast *toast = overlay ? g_object_get_data (G_OBJECT (overlay), "newest-toast") : NULL;

  if (!overlay)
    return;

  /* A message that repeats, as under a held key, only stays for longer. */
  if (!toast ||
      !g_str_equal (text, gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (toast))))) {
    toast = toast_new (text);
    g_object_set_data_full (G_OBJECT (overlay), "newest-toast", toast, g_object_unref);
    g_signal_connect_object (toast, "dismissed", G_CALLBACK (dismissed_cb), overlay, 0);
  }
  sf_toast_add (overlay, g_object_ref (toast));
  sf_toast_announce (overlay, text);
}

AdwToast *
sf_toast_with_button (gpointer widget, const char *text, const char *label)
{
  AdwToastOverlay *overlay = find_overlay (widget);
  AdwToast *toast = toast_new (text);

  g_object_set (toast, "button-label", label, "timeout", TOAST_SECONDS_TO_ANSWER, NULL);
  sf_toast_add (overlay, toast);
  sf_toast_announce (overlay, text);
  return toast;
}
