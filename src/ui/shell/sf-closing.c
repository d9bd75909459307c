#include "ui/shell/sf-closing.h"

static void
busy_changed_cb (SfWorker *worker, GParamSpec *pspec, GtkWindow *window)
{
  if (sf_worker_is_busy (worker))
    return;

  g_signal_handlers_disconnect_by_func (worker, busy_changed_cb, window);
  if (!sf_worker_has_failed (worker))
    gtk_window_close (window);
}

static gboolean
close_request_cb (GtkWindow *window, SfWorker *worker)
{
  if (!sf_worker_is_busy (worker))
    return GDK_EVENT_PROPAGATE;

  g_debug ("The window closes when its jobs are done");
  g_signal_handlers_disconnect_by_func (worker, busy_changed_cb, window);
  g_signal_connect_object (worker, "notify::busy", G_CALLBACK (busy_changed_cb), window, 0);
  return GDK_EVENT_STOP;
}

void
sf_finish_before_closing (GtkWindow *window, SfWorker *worker)
{
  g_return_if_fail (GTK_IS_WINDOW (window));
  g_return_if_fail (SF_IS_WORKER (worker));

  g_signal_connect_object (window, "close-request", G_CALLBACK (close_request_cb), worker, 0);
}
