#include "ui/compat/sf-gtk-fixes.h"

#include <malloc.h>

#include "base/sf-signal.h"

gboolean
sf_gtk_is_old (void)
{
  return gtk_check_version (4, 22, 0) != NULL;
}

void
sf_mend_font_metrics (void)
{
  /* Without this, hinted letters can lose their top row of pixels. */
  if (gtk_check_version (4, 16, 0))
    g_object_set (gtk_settings_get_default (), "gtk-hint-font-metrics", TRUE, NULL);
}

static void
stop_scrolling_cb (GtkScrollable *view)
{
  GtkAdjustment *adjustments[] = { gtk_scrollable_get_hadjustment (view),
                                   gtk_scrollable_get_vadjustment (view) };

  for (gsize i = 0; i < G_N_ELEMENTS (adjustments); i++)
    gtk_adjustment_set_value (adjustments[i], gtk_adjustment_get_value (adjustments[i]));
}

void
sf_text_view_mend_hiding (GtkTextView *view)
{
  if (sf_gtk_is_old ())
    g_signal_connect (view, "unmap", G_CALLBACK (stop_scrolling_cb), NULL);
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
sf_keep_frame_memory (void)
{
#ifdef __GLIBC__
  /* The highest that glibc raises them to by itself. */
  mallopt (M_MMAP_THRESHOLD, 32 << 20);
  mallopt (M_TRIM_THRESHOLD, 64 << 20);
#endif
}

void
sf_resize_on (gpointer container, const char *signal)
{
  if (sf_gtk_is_old ())
    g_signal_connect (container, signal, G_CALLBACK (gtk_widget_queue_resize), NULL);
}

void
sf_editable_disable_undo (GtkEditable *editable)
{
  GtkWidget *text = GTK_WIDGET (gtk_editable_get_delegate (editable));

  gtk_editable_set_enable_undo (editable, FALSE);
  gtk_widget_action_set_enabled (text, "text.undo", FALSE);
  gtk_widget_action_set_enabled (text, "text.redo", FALSE);
}

void
sf_text_view_measure_early (GtkTextView *view)
{
  sf_listen (gtk_text_view_get_buffer (view), "changed", gtk_widget_queue_resize, view);
}

void
sf_window_drop_property_actions (GtkApplicationWindow *window)
{
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (window));

  for (char **name = names; *name; name++) {
    if (G_IS_PROPERTY_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), *name)))
      g_action_map_remove_action (G_ACTION_MAP (window), *name);
  }
}

static void
remove_actions_cb (GtkWidget *window, const char *prefix)
{
  gtk_widget_insert_action_group (window, prefix, NULL);
}

void
sf_window_insert_actions (GtkWindow *window, const char *prefix, GActionGroup *group)
{
  gtk_widget_insert_action_group (GTK_WIDGET (window), prefix, group);
  g_signal_connect (window, "destroy", G_CALLBACK (remove_actions_cb),
                    (gpointer) g_intern_string (prefix));
}
