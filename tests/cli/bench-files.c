/* Usage: bench-files STONEFLIP-CLI BASELINE
 *
 * Whole-process CPU time and peak memory on long files, beside the plain programs of baseline.c. */

#include "measuring.h"

#include <glib/gstdio.h>

#define N_RUNS 5
#define TARGET_SPEEDUP 2.5
/* From one size to ten times that size. */
#define MOST_GROWTH 12.0

typedef struct {
  const char *name;
  const char *game;
  const char *head; /* "#" for a judge's count line */
  const char *between;
  const char *tail;
  gsize length;
  double most_bytes; /* for each cell */
  gboolean grows;    /* also measured at a tenth and a hundredth of the length */
} Case;

static const Case cases[] = {
  { "stones, spaces", "stones", "", " ", "\n", 10000000, 20, TRUE },
  { "stones, one to a line", "stones", "", "\r\n", "\r\n", 10000000, 20 },
  { "stones, count line", "stones", "#", " ", "\n", 10000000, 20 },
  { "stones, [a, b]", "stones", "[", ", ", "]\n", 10000000, 20 },
  { "stones, [a,b]", "stones", "[", ",", "]\n", 10000000, 20 },
  { "flip", "flip", "", "", "\n", 100000000, 1.3, TRUE },
};

static void
write_input (const char *path, const Case *shape, gsize length)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  gboolean signs = g_str_equal (shape->game, "flip");
  FILE *file = g_fopen (path, "wb");

  g_assert_nonnull (file);
  if (g_str_equal (shape->head, "#"))
    fprintf (file, "%" G_GSIZE_FORMAT "\n", length);
  else
    fputs (shape->head, file);
  for (gsize i = 0; i < length; i++) {
    if (signs)
      putc (g_rand_int (random) % 10 ? '+' : '-', file);
    else
      fprintf (file, "%s%d", i > 0 ? shape->between : "", g_rand_int_range (random, -1000, 1001));
  }
  fputs (shape->tail, file);
  g_assert_cmpint (fclose (file), ==, 0);
}

static void
run_case (const Case *shape, char **programs, const char *path)
{
  const char *our_argv[] = { programs[0], "solve", shape->game, "--file", path, NULL };
  const char *plain_argv[] = { programs[1], shape->game, path, NULL };
  Measure ours = { 0 };
  Measure plain = { 0 };

  for (gsize length = shape->length / (shape->grows ? 100 : 1); length <= shape->length;
       length *= 10) {
    Measure smaller = ours;

    ours = plain = (Measure){ 0 };
    write_input (path, shape, length);
    for (int i = 0; i < N_RUNS; i++) {
      g_autofree char *ours_printed = measure (&ours, our_argv, "/dev/null");
      g_autofree char *plain_printed = measure (&plain, plain_argv, "/dev/null");

      /* The baseline takes a count line for a stone. */
      if (!g_str_equal (shape->head, "#"))
        g_assert_true (g_str_has_prefix (ours_printed, plain_printed));
    }

    if (smaller.seconds > 0) {
      double time_growth = ours.seconds / smaller.seconds;
      double memory_growth = ours.peak_bytes / smaller.peak_bytes;

      g_print (
          "%s, %" G_GSIZE_FORMAT
          " cells: %.1f ms and %.1f MB; a tenth as many %.1f ms and %.1f MB; target at most %.0fx: %s\n",
          shape->name, length, 1e3 * ours.seconds, ours.peak_bytes / 1e6, 1e3 * smaller.seconds,
          smaller.peak_bytes / 1e6, MOST_GROWTH,
          judge (MAX (time_growth, memory_growth) <= MOST_GROWTH));
    }
  }

  g_print ("%s, time: %.1f ms; baseline %.1f ms; %.2fx faster; target %.1fx: %s\n", shape->name,
           1e3 * ours.seconds, 1e3 * plain.seconds, plain.seconds / ours.seconds, TARGET_SPEEDUP,
           judge (plain.seconds >= TARGET_SPEEDUP * ours.seconds));
  g_print ("%s, memory: %.2f bytes a cell; baseline %.2f; target %.1f: %s\n", shape->name,
           ours.peak_bytes / (double) shape->length, plain.peak_bytes / (double) shape->length,
           shape->most_bytes,
           judge (ours.peak_bytes <= shape->most_bytes * (double) shape->length));
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;
  int file;

  g_assert_cmpint (argc, ==, 3);
  file = g_file_open_tmp ("stoneflip-XXXXXX", &path, &error);
  g_assert_no_error (error);
  g_close (file, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    run_case (&cases[i], argv + 1, path);
  return g_remove (path);
}
