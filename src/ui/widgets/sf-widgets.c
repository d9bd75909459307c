#include "ui/widgets/sf-widgets.h"

#include "base/sf-signal.h"
#include "ui/compat/sf-popovers.h"
#include "ui/widgets/sf-text-limit.h"

void
sf_widget_set_class (gpointer widget, const char *name, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
sf_widget_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
sf_name_icon_buttons (GtkWidget *widget)
{
  g_autofree char *icon = NULL;

  if (GTK_IS_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget))
    g_object_get (widget, "icon-name", &icon, NULL);
  if (icon && gtk_widget_get_tooltip_text (widget))
    sf_widget_set_accessible_name (widget, gtk_widget_get_tooltip_text (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    sf_name_icon_buttons (child);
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
sf_label_show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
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
sf_spin_button_set_up (GtkSpinButton *spin, const char *name, int low, int high)
{
  gtk_spin_button_set_numeric (spin, TRUE);
  gtk_spin_button_set_increments (spin, 1, 10);
  gtk_spin_button_set_range (spin, low, high);
  sf_limit_text (spin, SF_MAX_NUMBER_LENGTH);
  sf_widget_set_accessible_name (spin, name);
}

int
sf_spin_button_read (GtkSpinButton *spin)
{
  gtk_spin_button_update (spin);
  return gtk_spin_button_get_value_as_int (spin);
}

void
sf_enable_action (gpointer map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), enabled);
}

GMenu *
sf_menu_add_section (GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
  return section;
}

void
sf_menu_append_text (GMenu *menu, const char *text, const char *action, const char *target)
{
  g_autoptr (GString) label = g_string_new (text);
  g_autoptr (GMenuItem) item = NULL;

  /* A single underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, action, "s", target);
  g_menu_append_item (menu, item);
}

void
sf_string_list_assign (GtkStringList *list, const char *const *strings)
{
  guint n_old = g_list_model_get_n_items (G_LIST_MODEL (list));
  guint same = 0;

  while (same < n_old && g_strcmp0 (strings[same], gtk_string_list_get_string (list, same)) == 0)
    same++;
  gtk_string_list_splice (list, same, n_old - same, strings + same);
}

static int
get_scale (GtkWindow *window)
{
  int percent = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (window), "scale"));

  return percent > 0 ? percent : 100;
}

void
sf_window_set_scale (GtkWindow *window, int percent)
{
  g_autofree char *old = g_strdup_printf ("scale-%d", get_scale (window));
  g_autofree char *new = g_strdup_printf ("scale-%d", percent);

  gtk_widget_remove_css_class (GTK_WIDGET (window), old);
  gtk_widget_add_css_class (GTK_WIDGET (window), new);
  gtk_widget_add_css_class (GTK_WIDGET (window), "scaled");
  g_object_set_data (G_OBJECT (window), "scale", GINT_TO_POINTER (percent));
}

/* A size that is not set stays so, and none grows past the parent's. */
static int
scale_size (int size, int percent, int limit)
{
  return size > 0 ? MIN (size * percent / 100, MAX (size, limit)) : size;
}

static void
share_scale (GtkWindow *dialog, GtkWindow *parent)
{
  int percent = get_scale (parent);
  int width;
  int height;

  sf_window_set_scale (dialog, percent);
  gtk_window_get_default_size (dialog, &width, &height);
  gtk_window_set_default_size (
      dialog, scale_size (width, percent, gtk_widget_get_width (GTK_WIDGET (parent))),
      scale_size (height, percent, gtk_widget_get_height (GTK_WIDGET (parent))));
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
  share_scale (dialog, gtk_window_get_transient_for (dialog));
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  sf_close_popovers_with (dialog);
  gtk_window_present (dialog);
}
