#pragma once

#include "input/reading.h"

typedef struct {
  int status;
  char *out;
  char *err;
} Run;

/* Runs a shell script in a folder of its own, with `cli` standing for the program. */
Run run_script (const char *script);
void run_clear (Run *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)
