#pragma once

/* What a process and all of its descendants are using, as /proc tells it. */

#include <glib.h>

typedef struct {
  double seconds; /* of processor time, with that of the children that have ended */
  guint64 memory; /* resident, in bytes */
  guint n_processes;
  gboolean runnable; /* some thread is running, or waits only for a processor or the disk */
} SfUsage;

SfUsage sf_usage_measure (GPid root);
