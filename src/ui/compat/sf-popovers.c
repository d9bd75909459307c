#include "ui/compat/sf-popovers.h"

#include "ui/compat/sf-gtk-fixes.h"

static gboolean
drop_cb (gpointer popover)
{
  if (gtk_widget_get_parent (popover))
    gtk_widget_unparent (popover);
  return G_SOURCE_REMOVE;
}

/* A menu closes before it activates its item, which still needs the parent's actions. It must be
 * gone before a tooltip's timer looks for its surface, hence the priority. */
static void
closed_cb (GtkWidget *popover)
{
  g_idle_add_full (G_PRIORITY_HIGH, drop_cb, g_object_ref (popover), g_object_unref);
}

static void
forget_sizes (GtkWidget *widget)
{
  gtk_widget_queue_resize (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    forget_sizes (child);
}

/* Does now whatever layout is waiting for the next frame. */
static void
settle_layout (GtkRoot *window)
{
  GtkWidget *content = gtk_window_get_child (GTK_WINDOW (window));
  GtkAllocation room;
  int width, height;

  /* Between frames a new style is half applied, and fresh sizes would contradict cached ones. */
  forget_sizes (content);
  gtk_widget_get_allocation (content, &room);
  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  room.width = MAX (room.width, width);
  gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL, room.width, &height, NULL, NULL, NULL);
  room.height = MAX (room.height, height);
  gtk_widget_size_allocate (content, &room, -1);
}

void
sf_popover_show_once (GtkWidget *popover, GtkWidget *parent, GdkRectangle at)
{
  /* A parent that is about to move would carry the anchor off the screen, where GDK fails. */
  settle_layout (gtk_widget_get_root (parent));
  at.x = MIN (at.x, gtk_widget_get_width (parent) - 1);
  at.y = MIN (at.y, gtk_widget_get_height (parent) - 1);

  gtk_widget_set_parent (popover, parent);
  gtk_popover_set_pointing_to (GTK_POPOVER (popover), &at);
  g_signal_connect (popover, "closed", G_CALLBACK (closed_cb), NULL);
  gtk_popover_popup (GTK_POPOVER (popover));
}

void
sf_close_popover_in (GtkWidget *container)
{
  GtkRoot *root = gtk_widget_get_root (container);
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;
  GtkWidget *popover = focus ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  if (popover && gtk_widget_is_ancestor (popover, container))
    gtk_popover_popdown (GTK_POPOVER (popover));
}

static void
window_unmapped_cb (GtkWindow *window)
{
  sf_close_popover_in (GTK_WIDGET (window));
  gtk_window_set_focus (window, NULL);
}

void
sf_close_popovers_with (gpointer window)
{
  if (sf_gtk_is_old ())
    g_signal_connect (window, "unmap", G_CALLBACK (window_unmapped_cb), NULL);
}

/* GTK 4.8 may still think that the pointer is in a popover that has closed, and crashes once that
 * is removed. A change of sensitivity makes it look again. */
static gboolean
unrealize_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (GTK_IS_POPOVER (widget) && gtk_widget_get_sensitive (widget)) {
    gtk_widget_set_sensitive (widget, FALSE);
    gtk_widget_set_sensitive (widget, TRUE);
  }
  return TRUE;
}

/* GTK 4.8 leaves the focus in a closed popover until the window is drawn again, and leaks the
 * popover if anything around it is hidden before that. */
static gboolean
closed_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *popover = g_value_get_object (values);
  GtkRoot *root = gtk_widget_get_root (popover);
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  if (focus && (focus == popover || gtk_widget_is_ancestor (focus, popover)))
    gtk_widget_grab_focus (gtk_widget_get_parent (popover));
  return TRUE;
}

void
sf_mend_popovers (void)
{
  if (!sf_gtk_is_old ())
    return;

  /* A type has no signals until its class exists. */
  g_type_class_unref (g_type_class_ref (GTK_TYPE_POPOVER));
  g_signal_add_emission_hook (g_signal_lookup ("unrealize", GTK_TYPE_WIDGET), 0, unrealize_hook,
                              NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("closed", GTK_TYPE_POPOVER), 0, closed_hook, NULL,
                              NULL);
}

void
sf_refocus_after_menu (gpointer widget, GSourceFunc move_focus)
{
  g_autoptr (GSource) idle = g_idle_source_new ();

  /* The closure ends the source if the widget goes first. */
  g_source_set_closure (idle, g_cclosure_new_object (G_CALLBACK (move_focus), widget));
  g_source_set_priority (idle, G_PRIORITY_HIGH);
  g_source_attach (idle, NULL);
}
