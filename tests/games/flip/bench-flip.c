#include "flip-reference.h"

#include <locale.h>
#include <time.h>

#define ROUNDS 5
#define FRAME_MS 16.0

static double
get_cpu_ms (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

static const char *
judge (gboolean met)
{
  return met ? "met" : "missed";
}

static gboolean
wins_by_strings (char *text, GHashTable *memo)
{
  gboolean wins = FALSE;
  gpointer known;

  if (g_hash_table_lookup_extended (memo, text, NULL, &known))
    return known != NULL;
  for (char *at = text; at[1] && !wins; at++) {
    if (at[0] == '+' && at[1] == '+') {
      at[0] = at[1] = '-';
      wins = !wins_by_strings (text, memo);
      at[0] = at[1] = '+';
    }
  }
  g_hash_table_insert (memo, g_strdup (text), GINT_TO_POINTER (wins));
  return wins;
}

static void
bench_memo (void)
{
  g_autofree char *text = g_strnfill (30, '+');
  g_autoptr (Case) sample = case_new (text, "2", FALSE, FALSE);
  double figure = G_MAXDOUBLE;
  double baseline = G_MAXDOUBLE;

  for (int round = 0; round < ROUNDS; round++) {
    GHashTable *memo = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    double start = get_cpu_ms ();
    double middle;

    sf_solution_unref (case_solve (sample, "memo"));
    middle = get_cpu_ms ();
    wins_by_strings (text, memo);
    g_assert_cmpuint (g_hash_table_size (memo), ==, 628310);
    g_hash_table_unref (memo);
    baseline = MIN (baseline, get_cpu_ms () - middle);
    figure = MIN (figure, middle - start);
  }
  g_print ("memo, 30 pluses: %.1f ms; a hash table keyed by strings: %.1f ms; "
           "%.1f times faster, target 10: %s\n",
           figure, baseline, baseline / figure, judge (baseline >= 10 * figure));
}

static void
bench_misere (void)
{
  g_autoptr (Case) sample = case_new_run (100, "2", FALSE, TRUE);
  double start = get_cpu_ms ();
  g_autoptr (SfSolution) solution = case_solve (sample, "runs");

  g_print ("misère, 100 pluses: %.0f ms, %" G_GUINT64_FORMAT " calls, %" G_GUINT64_FORMAT
           " states; target the default budget of %" G_GUINT64_FORMAT " calls: %s\n",
           get_cpu_ms () - start, solution->calls, solution->states, SF_DEFAULT_MAX_CALLS,
           judge (solution->calls <= SF_DEFAULT_MAX_CALLS));
}

static void
bench_edit (const char *widths, double share_of_pluses)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree char *text = draw_string (rand, 1000, share_of_pluses);
  g_autoptr (Case) sample = case_new (text, widths, FALSE, FALSE);
  double start = get_cpu_ms ();
  g_autoptr (SfSolution) solution = case_solve_for_views (sample);
  double taken = get_cpu_ms () - start;

  g_print (
      "an edit, 1,000 symbols, %.0f%% pluses, width %s: %.2f ms; target a frame of %.0f ms: %s\n",
      100 * share_of_pluses, widths, taken, FRAME_MS, judge (taken <= FRAME_MS));
}

static void
bench_values (void)
{
  g_autoptr (Case) sample = case_new_run (50000, "3", FALSE, FALSE);
  double start = get_cpu_ms ();
  g_autoptr (SfSolution) solution = case_solve (sample, "grundy");
  double middle = get_cpu_ms ();
  g_autofree guint *g = work_out_values (sample->widths, 50000);
  double baseline = get_cpu_ms () - middle;

  g_assert_cmpint (solution->grundy, ==, g[50000]);
  g_print ("width 3, a run of 50,000: %.0f ms; the plain mex: %.0f ms; "
           "%.1f times faster, target 2: %s\n",
           middle - start, baseline, baseline / (middle - start),
           judge (baseline >= 2 * (middle - start)));
}

int
main (void)
{
  setlocale (LC_CTYPE, "");
  bench_memo ();
  bench_misere ();
  bench_edit ("2", 0.9);
  bench_edit ("3", 1);
  bench_edit ("1,2,3,5,8,13", 1);
  bench_values ();
  return 0;
}
