#include "base/sf-error.h"
#include "waiting.h"

#include <libglib-testing/signal-logger.h>

#define ENDLESS (-1)
#define FAILING (-2)

typedef struct {
  SfWorker *worker;
  GtSignalLogger *logger;
  guint n_done;
  guint n_freed;
  int result;
} Owner;

typedef struct {
  Owner *owner;
  int number;
} Input;

static gpointer
square (gpointer data, SfBudget *budget, GError **error)
{
  const Input *input = data;

  g_assert_false (g_main_context_is_owner (NULL));
  while (input->number == ENDLESS) {
    budget->calls++;
    g_usleep (1);
    if (!sf_budget_poll (budget, error))
      return NULL;
  }
  if (input->number == FAILING) {
    g_set_error_literal (error, SF_ERROR, SF_ERROR_LIMIT, "failed");
    return NULL;
  }
  return g_memdup2 (&(int){ input->number * input->number }, sizeof (int));
}

static void
free_input (gpointer input)
{
  ((Input *) input)->owner->n_freed++;
  g_free (input);
}

static void
squared (gpointer data, gpointer input, gpointer output, const GError *error)
{
  Owner *owner = data;

  g_assert_true (g_main_context_is_owner (NULL));
  g_assert_true ((output == NULL) == g_error_matches (error, SF_ERROR, SF_ERROR_LIMIT));
  owner->n_done++;
  owner->result = output ? *(int *) output : FAILING;
}

static const SfJob job = { square, free_input, g_free, squared };

static void
enqueue (Owner *owner, int number)
{
  sf_worker_enqueue (owner->worker, &job, g_memdup2 (&(Input){ owner, number }, sizeof (Input)));
}

static void
start (Owner *owner, int number)
{
  sf_worker_start (owner->worker, &job, g_memdup2 (&(Input){ owner, number }, sizeof (Input)));
}

static void
start_and_wait_for_progress (Owner *owner)
{
  start (owner, ENDLESS);
  while (sf_budget_get_calls (sf_worker_get_budget (owner->worker)) == 0)
    g_usleep (100);
}

static void
set_up (Owner *owner, gconstpointer data)
{
  owner->worker = sf_worker_new (owner);
  owner->logger = gt_signal_logger_new ();
  gt_signal_logger_connect (owner->logger, owner->worker, "notify");
}

/* In every test, it gets busy once and idle once. */
static void
tear_down (Owner *owner, gconstpointer data)
{
  g_assert_false (sf_worker_is_busy (owner->worker));
  g_assert_null (sf_worker_get_budget (owner->worker));
  sf_worker_cancel (owner->worker);
  for (int i = 0; i < 2; i++)
    gt_signal_logger_assert_notify_emission_pop (owner->logger, owner->worker, "busy");
  gt_signal_logger_assert_no_emissions (owner->logger);
  gt_signal_logger_free (owner->logger);
  sf_worker_clear (&owner->worker);
}

static void
test_completes_once (Owner *owner, gconstpointer data)
{
  start (owner, 7);
  g_assert_true (sf_worker_is_busy (owner->worker));
  WAIT_UNTIL (owner->n_freed == 1);
  g_assert_cmpuint (owner->n_done, ==, 1);
  g_assert_cmpint (owner->result, ==, 49);
}

static void
test_fails (Owner *owner, gconstpointer data)
{
  start (owner, FAILING);
  WAIT_UNTIL (owner->n_freed == 1);
  g_assert_cmpint (owner->result, ==, FAILING);
}

static void
test_superseded (Owner *owner, gconstpointer data)
{
  start_and_wait_for_progress (owner);
  for (int number = 1; number <= 200; number++)
    start (owner, number);
  WAIT_UNTIL (owner->n_freed == 201);
  g_assert_cmpuint (owner->n_done, ==, 1);
  g_assert_cmpint (owner->result, ==, 40000);
}

static void
test_queued (Owner *owner, gconstpointer data)
{
  enqueue (owner, FAILING);
  for (int number = 1; number <= 50; number++)
    enqueue (owner, number);
  WAIT_UNTIL (!sf_worker_is_busy (owner->worker));
  g_assert_cmpuint (owner->n_done, ==, 51);
  g_assert_cmpint (owner->result, ==, 2500);
  g_assert_true (sf_worker_has_failed (owner->worker));
}

static void
test_cancelled (Owner *owner, gconstpointer data)
{
  start_and_wait_for_progress (owner);
  enqueue (owner, 2);
  sf_worker_cancel (owner->worker);
  WAIT_UNTIL (owner->n_freed == 2);
  g_assert_cmpuint (owner->n_done, ==, 0);
}

static void
test_cancelled_after_its_end (Owner *owner, gconstpointer data)
{
  start (owner, 3);
  while (!g_main_context_pending (NULL))
    g_usleep (100);
  sf_worker_cancel (owner->worker);
  WAIT_UNTIL (owner->n_freed == 1);
  g_assert_cmpuint (owner->n_done, ==, 0);
}

static void
test_dropped (void)
{
  Owner owner = { sf_worker_new (&owner) };
  GWeakRef watch;
  GObject *alive;

  g_weak_ref_init (&watch, owner.worker);
  start_and_wait_for_progress (&owner);
  sf_worker_clear (&owner.worker);
  WAIT_UNTIL (owner.n_freed == 1);
  g_assert_cmpuint (owner.n_done, ==, 0);

  /* The job's thread may be the last to let go. */
  while ((alive = g_weak_ref_get (&watch))) {
    g_object_unref (alive);
    run_main_loop_for (1);
  }
  g_weak_ref_clear (&watch);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/worker/completes-once", Owner, NULL, set_up, test_completes_once, tear_down);
  g_test_add ("/worker/fails", Owner, NULL, set_up, test_fails, tear_down);
  g_test_add ("/worker/superseded", Owner, NULL, set_up, test_superseded, tear_down);
  g_test_add ("/worker/queued", Owner, NULL, set_up, test_queued, tear_down);
  g_test_add ("/worker/cancelled", Owner, NULL, set_up, test_cancelled, tear_down);
  g_test_add ("/worker/cancelled-after-its-end", Owner, NULL, set_up, test_cancelled_after_its_end,
              tear_down);
  g_test_add_func ("/worker/dropped", test_dropped);
  return g_test_run ();
}
