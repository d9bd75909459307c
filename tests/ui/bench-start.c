/* Times fresh processes of this program until their first frame, with and without Stoneflip. */
#include "driving.h"
#include "timing.h"

#define ROUNDS 11

static GtkWindow *
new_empty_window (void)
{
  AdwApplication *application = adw_application_new ("org.stoneflip.Empty", 0);

  g_application_register (G_APPLICATION (application), NULL, NULL);
  return g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application, "default-width",
                       1280, "default-height", 720, NULL);
}

static double
time_child (const char *program, const char *kind)
{
  double start = wall_ms ();
  g_autoptr (GSubprocess) child = g_subprocess_new (0, NULL, program, kind, NULL);

  g_assert_true (g_subprocess_wait_check (child, NULL, NULL));
  return wall_ms () - start;
}

int
main (int argc, char **argv)
{
  double empty[ROUNDS];
  double full[ROUNDS];

  if (argc > 1 && g_str_equal (argv[1], "empty")) {
    present (new_empty_window ());
  } else if (argc > 1) {
    start_application ();
    open_window ();
  } else {
    for (int round = 0; round < ROUNDS; round++) {
      empty[round] = time_child (argv[0], "empty");
      full[round] = time_child (argv[0], "full");
    }
    report ("the first frame", get_median (full, ROUNDS), "an empty libadwaita window",
            get_median (empty, ROUNDS), 1.5 * get_median (empty, ROUNDS));
  }
  return 0;
}
