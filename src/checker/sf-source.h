#pragma once

/* A program's text as people save and paste it, and what can be told from it without running it.
 * Every line keeps its number. */

#include "checker/sf-toolchain.h"
#include "games/sf-named-problems.h"

/* The code alone: without Markdown around it, odd line ends and spaces, or a common indentation. */
char *sf_source_clean (const char *text);

/* These take clean code, and give NULL if they cannot tell. */
const SfToolchain *sf_source_guess_toolchain (const char *code);
const SfNamedProblem *sf_source_guess_problem (const char *code, const SfToolchain *toolchain);

gboolean sf_source_has_main (const char *code, const SfToolchain *toolchain);

/* How a program is to be called. */
typedef struct {
  char *text;   /* as it is compiled */
  char *method; /* as the program spells it; NULL for a whole program on standard input */
  char *owner;  /* the class of that method, or NULL */
} SfSource;

/* FALSE if it has neither the problem's method nor a main program. */
gboolean sf_source_init (SfSource *self, const char *code, const SfToolchain *toolchain,
                         const SfNamedProblem *problem);
void sf_source_clear (SfSource *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfSource, sf_source_clear)
