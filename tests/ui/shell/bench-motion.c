/* The frames of animations, drawn in software and timed by the main thread's processor time. */
#include "driving.h"
#include "timing.h"

#define WIDTH 1280
#define HEIGHT 720
#define ROUNDS 9
#define ROUND_MS 400
#define FRAME_MS 8

/* The first frame of a round answers the input, and lays out new text. The others only move. */
typedef struct {
  double began;
  guint n_frames;
  double slowest;
} Round;

typedef struct {
  const char *name;
  const char *game;
  const char *position;
  const char *mode;
  const char *solver;
  guint32 step;
  void (*act) (SfWindow *window, guint round);
} Scenario;

static void
before_paint_cb (Round *round)
{
  round->began = thread_ms ();
}

static void
after_paint_cb (Round *round)
{
  double taken = thread_ms () - round->began;

  if (round->n_frames++ > 0)
    round->slowest = MAX (round->slowest, taken);
}

/* The slowest frame of a typical round. */
static double
time_rounds (gpointer window, void (*act) (SfWindow *window, guint round))
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  double slowest[ROUNDS];
  Round round;

  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (before_paint_cb), &round);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (after_paint_cb), &round);
  for (guint i = 0; i < ROUNDS; i++) {
    round = (Round){ 0 };
    act (window, i);
    run_main_loop_for (ROUND_MS);
    slowest[i] = round.slowest;
  }
  g_signal_handlers_disconnect_by_data (clock, &round);
  return get_median (slowest, ROUNDS);
}

static void
paint_blank (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  cairo_paint (cr);
}

static void
redraw_blank (SfWindow *window, guint round)
{
  for (int i = 0; i < 4; i++) {
    gtk_widget_queue_draw (adw_window_get_content (ADW_WINDOW (window)));
    wait_for_frame (window);
  }
}

static double
time_blank_window (void)
{
  GtkWidget *area = gtk_drawing_area_new ();
  GtkWindow *window = g_object_new (ADW_TYPE_WINDOW, "content", area, "default-width", WIDTH,
                                    "default-height", HEIGHT, NULL);
  double time;

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), paint_blank, NULL, NULL);
  present (window);
  time = time_rounds (window, redraw_blank);
  gtk_window_destroy (window);
  return time;
}

static void
fold (SfWindow *window, guint round)
{
  sf_tree_model_toggle (sf_session_get_tree_model (sf_window_get_session (window)), 2);
}

static void
select_node (SfWindow *window, guint round)
{
  press_key (find_widget (window, "SfTreeView"), round % 2 ? GDK_KEY_Up : GDK_KEY_Down);
}

static void
merge (SfWindow *window, guint round)
{
  activate (window, "win.merge");
}

static void
step (SfWindow *window, guint round)
{
  activate (window, "win.step-next");
}

/* The computer replies within the round, and a finished game starts again. */
static void
play (SfWindow *window, guint round)
{
  SfSession *session = sf_window_get_session (window);
  SfMatch *match = sf_session_get_match (session);
  SfProblem problem = sf_session_get_problem (session);
  g_autoptr (GArray) moves = sf_problem_list_moves (&problem, sf_match_get_variation (match), 0, 1);

  if (moves->len > 0)
    sf_match_play (match, g_array_index (moves, SfMove, 0));
  else
    sf_match_restart (match, sf_variation_empty ());
}

static const Scenario scenarios[] = {
  { "unfolding a tree of stones", "stones", "4 -2 6 1 -8 3 9 2", "explore", "table", 0, fold },
  { "unfolding a tree of 30 pluses", "flip", "+{30}", "explore", "grundy", 0, fold },
  { "selecting in all views", "stones", "4 -2 6 1 -8 3 9 2", "explore", "table", 0, select_node },
  { "selecting among 30 pluses", "flip", "+{30}", "explore", "grundy", 0, select_node },
  { "a step of tabulation", "stones", "4 -2 6 1 -8 3 9 2", "step", "table", 12, step },
  { "a step of memoization", "stones", "4 -2 6 1 -8 3 9 2", "step", "memo", 50, step },
  { "a step among 200 calls", "stones", "4 -2 6 1 -8 3 9 2 5", "step", "recursion", 600, step },
  { "a step among 100,000 calls", "stones", "1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 8 9 1", "step",
    "recursion", 300000, step },
  { "a move of stones", "stones", "4 -2 6 1 -8 3 9 2 5 7 1 4", "play", "table", 0, play },
  { "a move of flip", "flip", "+{30}", "play", "grundy", 0, play },
  { "a move of heaps", "heaps", "7 9 12 15", "play", "grundy", 0, play },
  { "merging repeats", "flip", "+{8}", "explore", "grundy", 0, merge },
};

static void
set_up (SfWindow *window, const Scenario *scenario)
{
  SfSession *session = sf_window_get_session (window);
  g_auto (SfProblem) problem =
      parse_problem (sf_games_find (scenario->game, NULL), scenario->position);

  set_problem (session, &problem);
  activate (window, sf_phrase ("win.solver::%s", scenario->solver).text);
  activate (window, sf_phrase ("win.mode::%s", scenario->mode).text);
  if (sf_session_get_mode (session) == SF_MODE_STEP) {
    wait_for_trace (session);
    sf_playback_set_step (sf_session_get_playback (session), scenario->step);
  }
  run_main_loop_for (2 * ROUND_MS);
}

int
main (int argc, char **argv)
{
  SfWindow *window;
  double blank;

  start_application ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, "gtk-cursor-blink",
                FALSE, NULL);
  blank = time_blank_window ();
  window = sf_window_new (GTK_APPLICATION (g_application_get_default ()));
  gtk_window_set_default_size (GTK_WINDOW (window), WIDTH, HEIGHT);
  present (GTK_WINDOW (window));

  for (guint i = 0; i < G_N_ELEMENTS (scenarios); i++) {
    if (argc > 1 && !strstr (scenarios[i].name, argv[1]))
      continue;
    set_up (window, &scenarios[i]);
    report (sf_phrase ("the slowest frame of %s", scenarios[i].name).text,
            time_rounds (window, scenarios[i].act), "a blank window", blank, FRAME_MS);
  }
  gtk_window_destroy (GTK_WINDOW (window));
  return 0;
}
