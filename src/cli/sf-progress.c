#include "cli/sf-progress.h"

#include "base/sf-number.h"
#include "cli/sf-console.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define PROGRESS_INTERVAL (300 * G_TIME_SPAN_MILLISECOND)
#define ERASE_LINE "\r\033[K"

struct SfProgress {
  char *(*describe) (gpointer data);
  gpointer data;
  GAsyncQueue *stop; /* anything in it ends the thread */
  GThread *thread;
};

static char *
describe_solving (gpointer budget)
{
  double fraction = sf_budget_get_fraction (budget);
  guint64 calls = sf_budget_get_calls (budget);

  if (fraction >= 0)
    return g_strdup_printf (_ ("Solving… %d%%"), (int) (100 * fraction));
  if (calls > 0)
    return g_strdup_printf (ngettext ("Solving… %s call", "Solving… %s calls", calls),
                            sf_number_grouped (calls).text);
  return g_strdup (_ ("Solving…"));
}

static gpointer
show_progress (gpointer data)
{
  SfProgress *self = data;
  gboolean shown = FALSE;

  while (!g_async_queue_timeout_pop (self->stop, PROGRESS_INTERVAL)) {
    g_autofree char *text = self->describe (self->data);
    g_autofree char *encoded = sf_console_encode (text);

    fprintf (stderr, ERASE_LINE "%s", encoded);
    shown = TRUE;
  }
  if (shown)
    fputs (ERASE_LINE, stderr);
  return NULL;
}

SfProgress *
sf_progress_start (SfBudget *budget)
{
  return sf_progress_start_with (describe_solving, budget);
}

SfProgress *
sf_progress_start_with (char *(*describe) (gpointer data), gpointer data)
{
  SfProgress *self;

  if (!isatty (STDERR_FILENO) || g_strcmp0 (g_getenv ("TERM"), "dumb") == 0)
    return NULL;
  self = g_new (SfProgress, 1);
  *self = (SfProgress){ describe, data, g_async_queue_new () };
  self->thread = g_thread_new ("progress", show_progress, self);
  return self;
}

void
sf_progress_free (SfProgress *self)
{
  g_async_queue_push (self->stop, self);
  g_thread_join (self->thread);
  g_async_queue_unref (self->stop);
  g_free (self);
}
