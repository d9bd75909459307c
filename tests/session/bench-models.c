#include "timing.h"
#include "waiting.h"

#define EDITS 41
#define SEEKS 2000
#define MOST_BYTES_A_STEP 100
#define SEEK_MS 50
#define FRAME_MS 16.7

/* From a key until the result, the table and the tree are all there. */
static double
time_edits (const SfGame *game, gsize length, const char *rule, const char *value)
{
  g_auto (SfProblem) problem = make_problem (game, length);
  g_autoptr (SfSession) session = NULL;
  double times[EDITS];

  change_rule (&problem, rule, value);
  session = open_session (&problem);
  wait_for_tree (session);
  for (gsize i = 0; i < EDITS; i++) {
    g_autoptr (SfPosition) edited = sf_position_splice (
        sf_session_get_problem (session).position, i % length, 1,
        &(gint64){ !sf_position_get_cell (sf_session_get_problem (session).position, i % length) },
        1, NULL);
    g_autofree char *text = sf_position_format (edited);
    double start = wall_ms ();

    sf_editor_type (sf_session_get_current_editor (session), text);
    WAIT_UNTIL (sf_position_equal (wait_for_tree (session)->solution->problem.position, edited));
    times[i] = wall_ms () - start;
  }
  return get_median (times, EDITS);
}

static void
bench_edits (const SfGame *game, const char *rule, const char *value)
{
  g_autofree char *name =
      g_strdup_printf ("an edit of 1,000 cells, %s, %s %s", game->id, rule, value);

  report (name, time_edits (game, 1000, rule, value), "10 cells",
          time_edits (game, 10, rule, value), FRAME_MS);
}

static double
time_slowest_seek (SfSession *session)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_steps = wait_for_trace (session)->events->len;
  double slowest = 0;

  for (int i = 0; i < SEEKS; i++) {
    double start = thread_ms ();
    double taken;

    sf_playback_set_step (sf_session_get_playback (session), draw_below (rand, n_steps));
    taken = thread_ms () - start;
    slowest = MAX (slowest, taken);
  }
  return slowest;
}

static void
bench_trace (const SfGame *game, const char *solver, const char *text)
{
  g_auto (SfProblem) large = text ? parse_problem (game, text) : make_problem (game, 1000000);
  g_auto (SfProblem) small = parse_problem (game, game->example);
  g_autoptr (SfSession) session = open_session (&small);
  g_autofree char *name = NULL;
  const SfTrace *trace;
  double baseline;
  double bytes;

  g_object_set (session, "solver", solver, NULL);
  baseline = time_slowest_seek (session);
  sf_editor_set_position (sf_session_get_current_editor (session), large.position);
  trace = wait_for_trace (session);
  bytes = (double) sf_trace_get_size (trace) / trace->events->len;
  g_print ("a trace of %u steps, %s, %s: %.1f bytes a step; an event: %zu bytes; "
           "target at most %d: %s\n",
           trace->events->len, game->id, solver, bytes, sizeof (SfEvent), MOST_BYTES_A_STEP,
           bytes <= MOST_BYTES_A_STEP ? "met" : "missed");
  name = g_strdup_printf ("its slowest of %d seeks, with narration", SEEKS);
  report (name, time_slowest_seek (session), "the example's", baseline, SEEK_MS);
}

int
main (void)
{
  bench_edits (STONES, "from", "front");
  bench_edits (STONES, "from", "ends");
  bench_edits (FLIP, "width", "2");
  bench_trace (STONES, "recursion", NULL);
  bench_trace (STONES, "table", NULL);
  bench_trace (FLIP, "recursion", "+{60}");
  return 0;
}
