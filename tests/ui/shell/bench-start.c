/* Times fresh processes of this program until a frame is drawn, with and without Stoneflip. */
#include "driving.h"
#include "timing.h"

#define ROUNDS 21

static gboolean answered;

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

static gboolean
has_answer (SfSession *session)
{
  return sf_analysis_get_table (sf_session_get_analysis (session)) &&
         sf_tree_model_get_tree (sf_session_get_tree_model (session));
}

/* The models change only between frames, so what they hold after one is what it showed. */
static void
painted_cb (SfSession *session)
{
  answered |= has_answer (session);
}

static void
realize_cb (SfWindow *window)
{
  g_signal_connect_swapped (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint",
                            G_CALLBACK (painted_cb), sf_window_get_session (window));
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
  g_signal_connect (window, "realize", G_CALLBACK (realize_cb), NULL);
  present (GTK_WINDOW (window));
  WAIT_UNTIL (answered);
}

int
main (int argc, char **argv)
{
  double empty[ROUNDS];
  double answer[ROUNDS];

  if (argc > 1) {
    run_child (argv[1]);
    return 0;
  }

  for (int round = 0; round < ROUNDS; round++) {
    empty[round] = time_child (argv[0], "empty");
    answer[round] = time_child (argv[0], "answer");
  }
  report ("the first frame with the winner, the table and the tree", get_median (answer, ROUNDS),
          "an empty libadwaita window", get_median (empty, ROUNDS),
          1.5 * get_median (empty, ROUNDS));
  return 0;
}
