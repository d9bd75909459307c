#pragma once

/* How a program in each language is recognized, built and run. A further language needs a row in
 * sf-toolchain.c and a harness. */

#include "teach/sf-language.h"

/* Patterns are regular expressions in which ^ and $ stand for the ends of a line. */
typedef struct {
  const char *language;   /* its id */
  const char *extensions; /* besides the language's own, with spaces between */
  const char *signs[5];   /* the language with the most patterns that match is the guess */
  const char *has_main;   /* matches a whole program */

  /* What lets the source stand as people write it. None of these may move a line. */
  const char *prologue;
  gboolean needs_class; /* so that a bare method is put into one */
  gboolean capitalizes; /* a judge's method starts with a capital letter */
  struct {
    const char *pattern;
    const char *replacement;
  } rewrites[4];

  struct {
    const char *name;
    const char *package; /* Debian's */
  } tools[2];
  const char *harness[7]; /* files of harness/, which lie beside the solution */
  /* Shell commands that get the paths of the tools as $1 and $2. `run` gets the files that `build`
   * leaves, if there is such a step. */
  const char *build;
  const char *run;
  double start_seconds; /* more than its runtime takes to start, which is not held against a case */
  const char *caveat;   /* why a right program may not compile; marked for translation */
  gboolean records;     /* its harness can record the program's own calls */
} SfToolchain;

/* Ends with one that has no language. */
extern const SfToolchain sf_toolchains[];

/* NULL if programs in that language cannot be checked. */
const SfToolchain *sf_toolchain_find (const SfLanguage *language);
const SfLanguage *sf_toolchain_get_language (const SfToolchain *self);
/* The paths of its tools. Fails with SF_CHECK_ERROR_NO_COMPILER. */
GStrv sf_toolchain_find_tools (const SfToolchain *self, GError **error);
/* Its harness, and `source` as "solution.EXTENSION": names to GBytes. */
GHashTable *sf_toolchain_list_files (const SfToolchain *self, const char *source);
