#pragma once

/* One input for a program, and what came of running it. */

#include "checker/sf-check-report.h"
#include "checker/sf-process.h"

typedef struct {
  SfEnd end;        /* SF_END_NONE until it is run, and SF_END_REPLIED for any answer */
  char *got;        /* that answer */
  char *expected;   /* the right one, once it has been answered or has failed */
  gsize n_together; /* if it only failed as the last of this many cases in one input */

  gsize length;
  gint64 values[];
} SfTestCase;

/* `values` may be NULL, for zeros. */
SfTestCase *sf_test_case_new (const gint64 *values, gsize length);
SfTestCase *sf_test_case_ref (SfTestCase *self);
void sf_test_case_unref (SfTestCase *self);
/* An empty array that owns its cases. */
GPtrArray *sf_test_cases_new (void);

/* Of their values. */
guint sf_test_case_hash (gconstpointer self);
gboolean sf_test_case_equal (gconstpointer self, gconstpointer other);

SfVerdict sf_test_case_get_verdict (const SfTestCase *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfTestCase, sf_test_case_unref)
