#pragma once

#include <glib.h>

double wall_ms (void);
/* Of the calling thread alone, and of them all. */
double thread_ms (void);
double process_ms (void);

/* Sorts the times. */
double get_median (double *times, guint n_times);
void report (const char *name, double figure, const char *baseline_name, double baseline,
             double target);
