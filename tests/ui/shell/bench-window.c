/* Frames are drawn in software here, and are timed by the main thread's processor time. */
#include "driving.h"
#include "timing.h"

#define HUGE_ROW 10000000
#define FRAMES 61
#define STALL_MS 50
#define IDLE_MS 3000

static double woke_at;
static double longest_stall;

static int
timed_poll (GPollFD *fds, guint n_fds, int timeout)
{
  double stall = wall_ms () - woke_at;
  int result = g_poll (fds, n_fds, timeout);

  longest_stall = MAX (longest_stall, stall);
  woke_at = wall_ms ();
  return result;
}

static void
start_watching (void)
{
  longest_stall = 0;
  woke_at = wall_ms ();
}

static void
wait_for_length (SfWindow *window, gsize length)
{
  WAIT_UNTIL (wait_for_tree (sf_window_get_session (window))->solution->problem.position->length ==
              length);
  run_main_loop_for (400);
}

static GFile *
write_row (gsize length)
{
  g_auto (SfProblem) problem = make_problem (STONES, length);
  g_autofree char *text = sf_position_format (problem.position);
  g_autoptr (GFileIOStream) stream = NULL;
  GFile *file = g_file_new_tmp (NULL, &stream, NULL);

  g_assert_true (g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (stream)),
                                            text, strlen (text), NULL, NULL, NULL));
  return file;
}

static double
time_scrolling (SfWindow *window)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (find_widget (window, "SfTableView"));
  double times[FRAMES];

  for (int i = 0; i < FRAMES; i++) {
    double start = thread_ms ();

    gtk_adjustment_set_value (
        scroll,
        (gtk_adjustment_get_upper (scroll) - gtk_adjustment_get_page_size (scroll)) * i / FRAMES);
    wait_for_frame (window);
    times[i] = thread_ms () - start;
  }
  return get_median (times, FRAMES);
}

typedef struct {
  double opening;
  double editing;
  double scrolling;
  double frame;
  gboolean reached;
} RowTimes;

static RowTimes
time_row (SfWindow *window, gsize length)
{
  SfSession *session = sf_window_get_session (window);
  g_autoptr (GFile) file = write_row (length);
  SfCanvas *table = find_widget (window, "SfTableView");
  RowTimes times;

  start_watching ();
  sf_window_open_file (window, file);
  wait_for_length (window, length);
  times.opening = longest_stall;
  g_file_delete (file, NULL, NULL);

  start_watching ();
  press_key (find_widget (window, "SfBoardView"), GDK_KEY_Delete);
  wait_for_length (window, length - 1);
  times.editing = longest_stall;

  start_watching ();
  times.frame = time_scrolling (window);
  press_key (table, GDK_KEY_End);
  run_main_loop_for (600);
  times.scrolling = longest_stall;
  times.reached = get_last_shown_row (table) ==
                  sf_analysis_get_table (sf_session_get_analysis (session))->n_rows - 1;
  return times;
}

static void
bench_rows (SfWindow *window)
{
  RowTimes small = time_row (window, 100);
  RowTimes huge = time_row (window, HUGE_ROW);

  report ("the longest stall in opening and solving 10^7 stones", huge.opening, "100 stones",
          small.opening, STALL_MS);
  report ("in editing them", huge.editing, "100 stones", small.editing, STALL_MS);
  report ("in scrolling them", huge.scrolling, "100 stones", small.scrolling, STALL_MS);
  report ("a scrolled frame of 10^7 stones", huge.frame, "100 stones", small.frame,
          1.25 * small.frame);
  g_print ("the last row is reached: %s\n", huge.reached ? "met" : "missed");
}

static double
time_slowest_seek (SfWindow *window, gsize length)
{
  SfSession *session = sf_window_get_session (window);
  g_auto (SfProblem) problem = make_problem (STONES, length);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  double slowest = 0;
  guint n_steps;

  set_problem (session, &problem);
  activate (window, "win.solver::recursion");
  n_steps = wait_for_trace (session)->events->len;
  wait_for_solution (session);
  run_main_loop_for (1000);
  for (int i = 0; i < FRAMES; i++) {
    double start = thread_ms ();
    double taken;

    sf_playback_set_step (sf_session_get_playback (session), draw_below (rand, n_steps));
    wait_for_frame (window);
    taken = thread_ms () - start;
    slowest = MAX (slowest, taken);
  }
  return slowest;
}

static double
time_idling (void)
{
  double start = process_ms ();

  run_main_loop_for (IDLE_MS);
  return process_ms () - start;
}

/* GTK blinks the text cursor for some seconds after the last key. */
static void
bench_idling (double without_window)
{
  int seconds;

  g_object_get (gtk_settings_get_default (), "gtk-cursor-blink-timeout", &seconds, NULL);
  run_main_loop_for ((seconds + 1) * 1000);
  report ("processor time in 3 idle seconds", time_idling (), "no window", without_window, 3);
}

int
main (void)
{
  double without_window = time_idling ();
  SfWindow *window;

  start_application ();
  window = open_window ();
  bench_idling (without_window);
  g_main_context_set_poll_func (NULL, timed_poll);
  bench_rows (window);
  report ("the slowest seek in 1,500,000 steps, with its frame", time_slowest_seek (window, 26),
          "8 stones", time_slowest_seek (window, 8), STALL_MS);
  close_window (window);
  return 0;
}
