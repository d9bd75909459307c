/* Times fresh processes of this program until a frame is drawn, with and without Stoneflip. */
#include "driving.h"
#include "timing.h"

#define ROUNDS 21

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

static void
run_child (const char *kind)
{
  SfWindow *window;

  if (g_str_equal (kind, "empty")) {
    present (new_empty_window ());
    return;
  }

  start_application ();
  window = sf_window_new (GTK_APPLICATION (g_application_get_default ()));
  present (GTK_WINDOW (window));
  if (g_str_equal (kind, "answer")) {
    wait_for_solution (sf_window_get_session (window));
    wait_for_tree (sf_window_get_session (window));
    wait_for_frame (window);
  }
}

int
main (int argc, char **argv)
{
  double empty[ROUNDS];
  double first[ROUNDS];
  double answer[ROUNDS];

  if (argc > 1) {
    run_child (argv[1]);
    return 0;
  }

  for (int round = 0; round < ROUNDS; round++) {
    empty[round] = time_child (argv[0], "empty");
    first[round] = time_child (argv[0], "first");
    answer[round] = time_child (argv[0], "answer");
  }
  report ("the first frame", get_median (first, ROUNDS), "an empty libadwaita window",
          get_median (empty, ROUNDS), 1.5 * get_median (empty, ROUNDS));
  g_print ("the frame with the winner, the table and the tree: %.2f ms\n",
           get_median (answer, ROUNDS));
  return 0;
}
