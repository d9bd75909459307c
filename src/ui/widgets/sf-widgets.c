#include "ui/widgets/sf-widgets.h"

#include "base/sf-signal.h"
#include "ui/compat/sf-popovers.h"

void
sf_widget_set_class (gpointer widget, const char *name, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
sf_widget_set_shown (GtkWidget *widget, gboolean shown)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  if (!shown && focus && gtk_widget_is_ancestor (focus, widget))
    gtk_root_set_focus (root, NULL);
  gtk_widget_set_visible (widget, shown);
}

void
sf_resize_on (gpointer container, const char *signal)
{
  g_signal_connect (container, signal, G_CALLBACK (gtk_widget_queue_resize), NULL);
}

void
sf_text_view_measure_early (GtkTextView *view)
{
  sf_listen (gtk_text_view_get_buffer (view), "changed", gtk_widget_queue_resize, view);
}

void
sf_widget_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static gboolean
query_tooltip_cb (GtkLabel *label, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (label));
  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

/* Keeps a range of cells such as 4–5 on one line. */
static void
keep_ranges_whole (GtkLabel *label)
{
  const char *text = gtk_label_get_text (label);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  for (const char *dash = strstr (text, "–"); dash; dash = strstr (dash + 1, "–")) {
    const char *after = g_utf8_next_char (dash);
    PangoAttribute *unbroken =
        g_ascii_isdigit (*after) ? pango_attr_allow_breaks_new (FALSE) : NULL;

    if (unbroken) {
      unbroken->start_index = dash - text;
      unbroken->end_index = after + 1 - text;
      pango_attr_list_insert (attributes, unbroken);
    }
  }
  gtk_label_set_attributes (label, attributes);
}

void
sf_label_set_whole (GtkLabel *label, const char *text)
{
  if (!gtk_widget_get_has_tooltip (GTK_WIDGET (label))) {
    gtk_widget_set_has_tooltip (GTK_WIDGET (label), TRUE);
    g_signal_connect (label, "query-tooltip", G_CALLBACK (query_tooltip_cb), NULL);
  }
  if (g_str_equal (gtk_label_get_text (label), text ? text : ""))
    return;

  gtk_label_set_text (label, text ? text : "");
  keep_ranges_whole (label);
}

void
sf_label_set_player (GtkLabel *label, int player_index)
{
  sf_widget_set_class (label, "player-one", player_index == 0);
  sf_widget_set_class (label, "player-two", player_index == 1);
}

void
sf_dialog_present (gpointer dialog, gpointer widget)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, keys);
  gtk_window_set_transient_for (dialog, GTK_WINDOW (gtk_widget_get_root (widget)));
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  sf_close_popovers_with (dialog);
  gtk_window_present (dialog);
}
