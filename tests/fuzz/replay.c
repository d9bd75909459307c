/* Runs a fuzz target on each file of a folder, as a test that needs no libFuzzer. */

#include "fuzz.h"

#include <glib.h>

static void
replay (gconstpointer path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *contents = NULL;
  g_autofree guint8 *exact = NULL;
  gsize size;

  g_file_get_contents (path, &contents, &size, &error);
  g_assert_no_error (error);
  /* Without the NUL after them, a read past the end shows under a sanitizer. */
  exact = g_memdup2 (contents, size);
  g_assert_cmpint (LLVMFuzzerTestOneInput (exact, size), ==, 0);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) folder = NULL;
  const char *name;

  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (argc, ==, 2);
  folder = g_dir_open (argv[1], 0, &error);
  g_assert_no_error (error);

  while ((name = g_dir_read_name (folder))) {
    g_autofree char *test_path = g_strconcat ("/replay/", name, NULL);

    g_test_add_data_func_full (test_path, g_build_filename (argv[1], name, NULL), replay, g_free);
  }
  return g_test_run ();
}
