#include "ui/stage/sf-screens.h"

#include "ui/stage/sf-stage-view.h"

#include <glib/gi18n.h>

struct _SfScreens {
  GObject parent_instance;

  GtkWindow *window; /* outlives it */
  SfPresentation *presentation;
  SfMarker *marker;
  SfSession *session;
  gboolean swapped;
  GtkWindow *projection;
  guint awake; /* the cookie that keeps the screens on */
};

G_DEFINE_FINAL_TYPE (SfScreens, sf_screens, G_TYPE_OBJECT)

static guint changed_signal;

gboolean
sf_screens_are_two (SfScreens *self)
{
  g_return_val_if_fail (SF_IS_SCREENS (self), FALSE);

  return self->projection != NULL;
}

static GListModel *
get_monitors (SfScreens *self)
{
  return gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (self->window)));
}

/* The first that is no mirror of `own`, or NULL. */
static GdkMonitor *
find_other_monitor (SfScreens *self, GdkMonitor *own)
{
  GdkRectangle own_area;

  gdk_monitor_get_geometry (own, &own_area);
  for (guint i = 1; i < g_list_model_get_n_items (get_monitors (self)); i++) {
    g_autoptr (GdkMonitor) monitor = g_list_model_get_item (get_monitors (self), i);
    GdkRectangle area;

    gdk_monitor_get_geometry (monitor, &area);
    if (!gdk_rectangle_intersect (&area, &own_area, NULL))
      return g_steal_pointer (&monitor);
  }
  return NULL;
}

static gboolean
close_request_cb (SfScreens *self)
{
  g_object_set (self->session, "presenting", FALSE, NULL);
  return GDK_EVENT_STOP;
}

/* The clicker's keys go to the window that has the focus, and the presenter's has the actions. */
static void
projection_activated_cb (SfScreens *self)
{
  if (self->projection && gtk_window_is_active (self->projection))
    gtk_window_present (self->window);
}

static void
open_projection (SfScreens *self, GdkMonitor *monitor)
{
  SfStageView *view = sf_stage_view_new (self->presentation, self->marker);

  sf_stage_view_set_public (view, TRUE);
  self->projection =
      g_object_new (GTK_TYPE_WINDOW, "title", _ ("Stage"), "decorated", FALSE, "child", view, NULL);
  sf_listen (self->projection, "close-request", close_request_cb, self);
  sf_listen (self->projection, "notify::is-active", projection_activated_cb, self);
  gtk_window_fullscreen_on_monitor (self->projection, monitor);
  gtk_window_present (self->projection);
}

static void
keep_awake (SfScreens *self, gboolean wanted)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  if (wanted && !self->awake) {
    self->awake = gtk_application_inhibit (application, self->window, GTK_APPLICATION_INHIBIT_IDLE,
                                           _ ("Presenting"));
  } else if (!wanted && self->awake) {
    gtk_application_uninhibit (application, self->awake);
    self->awake = 0;
  }
}

/* The first screen is taken for the laptop's. */
static void
arrange (SfScreens *self)
{
  gboolean presenting = sf_session_get_presenting (self->session);
  g_autoptr (GdkMonitor) first = g_list_model_get_item (get_monitors (self), 0);
  g_autoptr (GdkMonitor) second = presenting && first ? find_other_monitor (self, first) : NULL;

  g_clear_pointer (&self->projection, gtk_window_destroy);
  if (second) {
    open_projection (self, self->swapped ? first : second);
    gtk_window_fullscreen_on_monitor (self->window, self->swapped ? second : first);
  } else {
    g_object_set (self->window, "fullscreened", presenting, NULL);
  }
  keep_awake (self, presenting);
  g_signal_emit (self, changed_signal, 0);
}

static void
monitors_changed_cb (SfScreens *self)
{
  if (sf_session_get_presenting (self->session))
    arrange (self);
}

static void
release (SfScreens *self)
{
  g_clear_pointer (&self->projection, gtk_window_destroy);
  keep_awake (self, FALSE);
}

static void
sf_screens_finalize (GObject *object)
{
  SfScreens *self = SF_SCREENS (object);

  release (self);
  g_object_unref (self->marker);
  g_object_unref (self->presentation);

  G_OBJECT_CLASS (sf_screens_parent_class)->finalize (object);
}

static void
sf_screens_class_init (SfScreensClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_screens_finalize;

  sf_class_bind_flag (klass, "swapped", SfScreens, swapped, monitors_changed_cb);
  changed_signal = sf_signal_new (klass, "changed");
}

static void
sf_screens_init (SfScreens *self)
{
}

SfScreens *
sf_screens_new (GtkWindow *window, SfPresentation *presentation, SfMarker *marker)
{
  SfScreens *self = g_object_new (SF_TYPE_SCREENS, NULL);

  self->window = window;
  self->presentation = g_object_ref (presentation);
  self->marker = g_object_ref (marker);
  self->session = sf_lesson_link_get_session (sf_presentation_get_link (presentation));
  sf_listen (self->session, "notify::presenting", arrange, self);
  sf_listen (get_monitors (self), "items-changed", monitors_changed_cb, self);
  sf_listen (window, "unrealize", release, self);
  monitors_changed_cb (self);
  return self;
}
