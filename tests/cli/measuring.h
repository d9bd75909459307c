#pragma once

/* Whole-process CPU time and peak memory. */

#include <glib.h>

typedef struct {
  double seconds;
  double peak_bytes;
} Measure;

/* Runs a program with the file `input` as its standard input, keeps the quickest run in `best`, and
 * returns what it printed. */
char *measure (Measure *best, const char *const *argv, const char *input);
/* "met" or "missed" */
const char *judge (gboolean met);
