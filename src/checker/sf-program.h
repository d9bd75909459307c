#pragma once

/* A student's program: builds it, and has it answer cases, many to one process. */

#include "checker/sf-judge.h"
#include "checker/sf-source.h"

typedef struct {
  /* Set by its maker. It borrows them. */
  const SfToolchain *toolchain;
  const SfSource *source;
  const SfJudge *judge;
  GCancellable *cancellable;
  gboolean unconfined;

  /* These may be changed between runs. */
  double time_limit;
  SfListStyle list_style; /* for a whole program */
  gboolean isolated;      /* a whole program gets a new process for each input */

  gboolean not_built;
  /* Of the last process that ended: how, with what status, and what it wrote as errors. */
  SfEnd end;
  int status;
  char *messages;

  /*< private >*/
  GStrv tools;
  GStrv environment;
  GHashTable *files;
  SfProcess *process;
  char *output;
  double past_seconds;
} SfProgram;

/* Succeeds also if the program does not compile, and then sets `not_built`. In a language without a
 * compiler, the first run does. */
gboolean sf_program_build (SfProgram *self, GError **error);
void sf_program_clear (SfProgram *self);

/* Runs the first few of the cases, and sets how each ended. Returns how many, which is 0 on an
 * error. One that gets no answer is the last. */
gsize sf_program_run (SfProgram *self, SfTestCase *const *cases, gsize n_cases, GError **error);
/* The next run will start from nothing. */
void sf_program_restart (SfProgram *self);
/* The lines that the harness records for a case, which it also runs. */
GStrv sf_program_record (SfProgram *self, SfTestCase *input, GError **error);

/* The seconds that all its runs have taken. */
double sf_program_get_clock (const SfProgram *self);
/* The start of what it printed in the last run, or NULL. */
char *sf_program_get_output (const SfProgram *self);

static inline gboolean
sf_program_is_whole (const SfProgram *self)
{
  return self->source->method == NULL;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfProgram, sf_program_clear)
