#pragma once

/* Keeps a window open until the work that it was asked to do is done. */

#include "base/sf-worker.h"

#include <gtk/gtk.h>

/* A request to close `window` waits until `worker` is idle. If a job fails meanwhile, the window
 * stays, so that the message can be read. */
void sf_finish_before_closing (GtkWindow *window, SfWorker *worker);
