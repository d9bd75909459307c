#include "heaps-reference.h"
#include "timing.h"

#include <locale.h>

/* Each round has rules of its own, as the values are kept with them. */
static void
compare (const char *rule, const char *size, guint plain_size, double share, int n_rounds)
{
  g_autofree char *name = g_strdup_printf ("%s, a heap of %s", rule, size);
  g_autofree char *plain_name = g_strdup_printf ("a plain mex loop to %u", plain_size);
  double figure = G_MAXDOUBLE;
  double baseline = G_MAXDOUBLE;

  for (int round = 0; round < n_rounds; round++) {
    g_auto (SfProblem) problem = make_heaps (rule, FALSE, size);
    double start = thread_ms ();
    g_autoptr (SfSolution) solution = solve_heaps (&problem, "grundy", NULL);
    double middle = thread_ms ();

    g_assert_nonnull (solution);
    g_free (work_out_heap_values (rule, plain_size));
    baseline = MIN (baseline, thread_ms () - middle);
    figure = MIN (figure, middle - start);
  }
  if (share > 0)
    report (name, figure, plain_name, baseline, share * baseline);
  else
    g_print ("%s: %.2f ms; %s: %.2f ms\n", name, figure, plain_name, baseline);
}

int
main (void)
{
  setlocale (LC_CTYPE, "");
  compare ("0.16", "1000000000000", 50000, 1.0 / 3, 5);
  compare ("0.56", "1000000000000", 50000, 0, 3);
  compare ("grundy", "1000000", 150000, 1, 1);
  compare ("squares", "1000000", 1000000, 0, 1);
  return 0;
}
