#include "checker/sf-test-case.h"

#include "base/sf-hash.h"
#include "base/sf-shared.h"

SfTestCase *
sf_test_case_new (const gint64 *values, gsize length)
{
  SfTestCase *self = g_atomic_rc_box_alloc0 (sizeof (SfTestCase) + length * sizeof (gint64));

  self->length = length;
  if (values)
    memcpy (self->values, values, length * sizeof (gint64));
  return self;
}

static void
clear_case (SfTestCase *self)
{
  g_free (self->got);
  g_free (self->expected);
}

SF_DEFINE_SHARED_TYPE (SfTestCase, sf_test_case, clear_case)

GPtrArray *
sf_test_cases_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) sf_test_case_unref);
}

guint
sf_test_case_hash (gconstpointer self)
{
  const SfTestCase *input = self;
  guint64 hash = input->length;

  for (gsize i = 0; i < input->length; i++)
    hash = sf_hash_word (hash + (guint64) input->values[i]);
  return (guint) hash;
}

gboolean
sf_test_case_equal (gconstpointer self, gconstpointer other)
{
  const SfTestCase *a = self;
  const SfTestCase *b = other;

  return a->length == b->length && memcmp (a->values, b->values, a->length * sizeof (gint64)) == 0;
}

SfVerdict
sf_test_case_get_verdict (const SfTestCase *self)
{
  if (self->end == SF_END_REPLIED)
    return g_str_equal (self->got, self->expected) ? SF_VERDICT_PASSED : SF_VERDICT_WRONG;
  return self->end == SF_END_TIME ? SF_VERDICT_SLOW : SF_VERDICT_CRASHED;
}
