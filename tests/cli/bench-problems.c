/* Usage: bench-problems STONEFLIP-CLI TEXTBOOK [ID…]
 *
 * Each named problem at its judge's largest input and at a tenth of it, beside textbook.c. */

#include "measuring.h"

#include "games/sf-named-problems.h"
#include "input/sf-read-types.h"

#include <glib/gstdio.h>

#define N_RUNS 3
#define MOST_MIB 256
/* A textbook program that takes longer than this is to be beaten. */
#define SLOW_SECONDS 0.1
/* For a judge that states no limit. */
#define SOME_CASES 1000
#define SOME_VALUE 1000000

typedef struct {
  gsize n_cases;
  gsize length;
  gint64 largest;
} Size;

static void
write_case (FILE *file, const SfNamedProblem *problem, Size size, GRand *rand)
{
  const SfJudgeLimits *limits = &problem->limits;
  gboolean is_list = problem->layout == SF_LAYOUT_ARGUMENT && limits->max_length > 1;
  gint64 least = limits->values.low == G_MININT64 ? -SOME_VALUE : limits->values.low;

  if (sf_named_problem_get_game (problem)->reader->kind == SF_READ_SIGNS) {
    for (gsize i = 1; i <= size.length; i++)
      putc (i % (limits->max_run + 1) ? '+' : '-', file);
    putc ('\n', file);
    return;
  }
  if (problem->layout != SF_LAYOUT_ARGUMENT && limits->max_length > 1)
    fprintf (file, "%" G_GSIZE_FORMAT "\n", size.length);
  fputs (is_list ? "[" : "", file);
  for (gsize i = 0; i < size.length; i++) {
    gint64 value = size.n_cases * size.length == 1
                       ? size.largest
                       : g_rand_int_range (rand, (gint32) least, (gint32) size.largest + 1);

    fprintf (file, "%s%" G_GINT64_FORMAT, i == 0 ? "" : is_list ? "," : " ", value);
  }
  fputs (is_list ? "]\n" : "\n", file);
}

static void
write_input (const char *path, const SfNamedProblem *problem, Size size)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  FILE *file = g_fopen (path, "wb");

  g_assert_nonnull (file);
  if (problem->layout == SF_LAYOUT_CASES || problem->limits.max_cases > 0)
    fprintf (file, "%" G_GSIZE_FORMAT "\n", size.n_cases);
  for (gsize i = 0; i < size.n_cases; i++)
    write_case (file, problem, size, rand);
  if (problem->layout == SF_LAYOUT_UNTIL_ZERO)
    fputs ("0\n", file);
  g_assert_cmpint (fclose (file), ==, 0);
}

static void
run_size (const SfNamedProblem *problem, Size size, char **programs, const char *path)
{
  const char *our_argv[] = { programs[0], "solve", "--problem", problem->id, NULL };
  const char *plain_argv[] = { programs[1], problem->id, NULL };
  Measure ours = { 0 };
  Measure plain = { 0 };
  gboolean raced;

  write_input (path, problem, size);
  for (int i = 0; i < N_RUNS; i++) {
    g_autofree char *ours_printed = measure (&ours, our_argv, path);
    g_autofree char *plain_printed = measure (&plain, plain_argv, path);

    g_assert_cmpstr (ours_printed, ==, plain_printed);
  }

  raced = plain.seconds > SLOW_SECONDS;
  g_print ("%s, %" G_GSIZE_FORMAT " x %" G_GSIZE_FORMAT " values up to %" G_GINT64_FORMAT
           ": %.1f ms and %.1f MiB; textbook %.1f ms and %.1f MiB; target under %d MiB%s: %s\n",
           problem->id, size.n_cases, size.length, size.largest, 1e3 * ours.seconds,
           ours.peak_bytes / (1 << 20), 1e3 * plain.seconds, plain.peak_bytes / (1 << 20), MOST_MIB,
           raced ? " and faster" : "",
           judge (ours.peak_bytes < MOST_MIB << 20 && (!raced || ours.seconds < plain.seconds)));
}

static void
run_problem (const SfNamedProblem *problem, gsize divisor, char **programs, const char *path)
{
  const SfJudgeLimits *limits = &problem->limits;
  Size size = {
    problem->layout == SF_LAYOUT_UNTIL_ZERO ? SOME_CASES : MAX (limits->max_cases, 1),
    MAX (limits->max_length / divisor, 1),
    limits->values.high == G_MAXINT64 ? SOME_VALUE : limits->values.high,
  };

  if (limits->max_length == 1) {
    size.n_cases = MAX (size.n_cases / divisor, 1);
    size.largest /= (gint64) divisor;
  }
  run_size (problem, size, programs, path);
  /* The values may also come as very many short cases. */
  if (limits->max_total_length > 0)
    run_size (problem, (Size){ limits->max_total_length / divisor, 1, size.largest }, programs,
              path);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;
  int file;

  g_assert_cmpint (argc, >=, 3);
  file = g_file_open_tmp ("stoneflip-XXXXXX", &path, &error);
  g_assert_no_error (error);
  g_close (file, NULL);

  for (const SfNamedProblem *problem = sf_named_problems; problem->id; problem++) {
    if (argc == 3 || g_strv_contains ((const char *const *) argv + 3, problem->id)) {
      run_problem (problem, 1, argv + 1, path);
      run_problem (problem, 10, argv + 1, path);
    }
  }
  return g_remove (path);
}
