#include "timing.h"

#include <stdlib.h>
#include <time.h>

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

double
wall_ms (void)
{
  return read_clock (CLOCK_MONOTONIC);
}

double
thread_ms (void)
{
  return read_clock (CLOCK_THREAD_CPUTIME_ID);
}

double
process_ms (void)
{
  return read_clock (CLOCK_PROCESS_CPUTIME_ID);
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
get_median (double *times, guint n_times)
{
  qsort (times, n_times, sizeof *times, compare_times);
  return times[n_times / 2];
}

void
report (const char *name, double figure, const char *baseline_name, double baseline, double target)
{
  g_print ("%s: %.2f ms; %s: %.2f ms; target at most %.1f ms: %s\n", name, figure, baseline_name,
           baseline, target, figure <= target ? "met" : "missed");
}
