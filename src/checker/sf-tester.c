#include "checker/sf-tester.h"

/* A batch cannot be broken off, so it only grows while it is quick. */
#define QUICK_BATCH_MICROSECONDS 10000
#define LARGEST_BATCH 1024
/* A whole program may fill a table before it reads, so its inputs grow faster, and at any cost. */
#define INPUT_GROWTH 32

/* `found` is the first that is wanted, if any. */
static gboolean
mark (SfTester *self, SfTestCase *const *cases, gsize n_cases, guint wanted, SfTestCase **found,
      GError **error)
{
  for (gsize i = 0; i < n_cases; i++) {
    if (!sf_judge_mark (self->judge, cases[i], error))
      return FALSE;
    if (cases[i]->end == SF_END_REPLIED)
      g_ptr_array_add (self->answered, sf_test_case_ref (cases[i]));
    if (*found)
      continue;
    self->budget->calls++;
    if (wanted & SF_VERDICTS (sf_test_case_get_verdict (cases[i])))
      *found = sf_test_case_ref (cases[i]);
  }
  return sf_budget_poll (self->budget, error);
}

gboolean
sf_tester_run (SfTester *self, GPtrArray *cases, guint wanted, double seconds, SfTestCase **found,
               GError **error)
{
  SfTestCase **all = (SfTestCase **) cases->pdata;
  double deadline = G_MAXDOUBLE;
  gboolean growing_input = FALSE;
  gsize batch = 1;
  gsize at = 0;

  *found = NULL;
  while (at < cases->len && all[at]->end != SF_END_NONE)
    at++;
  while (at < cases->len && !*found &&
         (growing_input || sf_program_get_clock (self->program) < deadline)) {
    gint64 start = g_get_monotonic_time ();
    gsize done = sf_program_run (self->program, all + at, MIN (batch, cases->len - at), error);
    gboolean quick = g_get_monotonic_time () - start < QUICK_BATCH_MICROSECONDS;

    if (done == 0 || !mark (self, all + at, done, wanted, found, error))
      return FALSE;
    /* The first case may have had to wait for the runtime to start. */
    deadline = MIN (deadline, sf_program_get_clock (self->program) + seconds);
    at += done;
    growing_input = sf_program_is_whole (self->program) && done == batch &&
                    sf_judge_count_together (self->judge, all + at, cases->len - at) > batch;
    if (growing_input)
      batch *= INPUT_GROWTH;
    else if (!sf_program_is_whole (self->program))
      batch = quick ? MIN (2 * batch, LARGEST_BATCH) : (batch + 1) / 2;
  }
  return TRUE;
}

SfTestCase *
sf_tester_run_alone (SfTester *self, const SfTestCase *input, GError **error)
{
  g_autoptr (SfTestCase) copy = sf_test_case_new (input->values, input->length);

  sf_program_restart (self->program);
  if (sf_program_run (self->program, &copy, 1, error) == 0 ||
      !sf_judge_mark (self->judge, copy, error))
    return NULL;
  return g_steal_pointer (&copy);
}
