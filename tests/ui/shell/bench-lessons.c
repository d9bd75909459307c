/* The clicker on a screen of 1920×1080, and the list of the longest lesson, drawn in software. */
#include "driving.h"
#include "lessons/sf-builtin-lessons.h"
#include "timing.h"
#include "ui/lessons/sf-lesson-pane.h"
#include "ui/stage/sf-podium.h"

#define ROUNDS 15
#define TARGET_MS 50
/* Nobody clicks faster than this. */
#define PAUSE_MS 100

static SfLesson *
get_lesson (SfWindow *window)
{
  return sf_lesson_pane_get_lesson (find_widget (window, "SfLessonPane"));
}

/* All the slides of the course, over and over up to `least`. */
static SfDeck *
gather_course (guint least)
{
  SfDeck *all = sf_deck_new ("");

  do {
    for (const char *const *name = sf_builtin_lessons; *name; name++) {
      g_autoptr (SfDeck) deck = sf_builtin_lesson_load (*name);

      for (guint i = 0; i < deck->slides->len && all->slides->len < SF_MAX_SLIDES; i++)
        g_ptr_array_add (all->slides, sf_slide_ref (sf_deck_get_slide (deck, i)));
    }
  } while (all->slides->len < least);
  return all;
}

static double
time_redrawing (SfWindow *window, const char *type_name)
{
  double times[ROUNDS];

  for (guint i = 0; i < ROUNDS; i++) {
    run_main_loop_for (PAUSE_MS);
    times[i] = wall_ms ();
    gtk_widget_queue_draw (find_widget (window, type_name));
    wait_for_frame (window);
    times[i] = wall_ms () - times[i];
  }
  return get_median (times, ROUNDS);
}

static void
report_turns (const char *name, GArray *times, double baseline)
{
  double *sorted = (double *) times->data;
  double median = get_median (sorted, times->len);

  report (sf_phrase ("%s, the median of %u", name, times->len).text, median,
          "drawing the stage again", baseline, TARGET_MS);
  report (sf_phrase ("%s, the slowest", name).text, sorted[times->len - 1],
          "drawing the stage again", baseline, TARGET_MS);
}

static gboolean
knows_next (SfPresentation *presentation)
{
  g_autoptr (SfScene) next = sf_presentation_draw_next (presentation);

  return next != NULL;
}

/* From the press to the end of the frame that shows what it led to. */
static void
time_clicker (SfWindow *window)
{
  g_autoptr (SfDeck) deck = gather_course (0);
  g_autoptr (GArray) slides = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (double));
  SfPresentation *presentation;
  double baseline;

  sf_lesson_load (get_lesson (window), deck, NULL, NULL, FALSE);
  sf_lesson_choose (get_lesson (window), 0);
  activate (window, "win.present");
  WAIT_UNTIL (find_widget (window, "SfPodium") && gtk_window_is_fullscreen (GTK_WINDOW (window)));
  presentation = sf_podium_get_presentation (find_widget (window, "SfPodium"));
  baseline = time_redrawing (window, "SfStageView");

  while (sf_presentation_can_turn (presentation, TRUE)) {
    double time;

    /* The next slide is solved while the class looks at this one. */
    WAIT_UNTIL (knows_next (presentation));
    run_main_loop_for (PAUSE_MS);
    time = wall_ms ();
    activate (window, "lesson.page-down");
    WAIT_UNTIL (!sf_presentation_is_busy (presentation));
    wait_for_frame (window);
    time = wall_ms () - time;
    g_array_append_val (sf_presentation_get_click (presentation) == 0 ? slides : steps, time);
  }
  report_turns ("going to the next slide", slides, baseline);
  report_turns ("going to the next step", steps, baseline);
  activate (window, "win.present");
}

static void
choose_next (SfWindow *window, guint round)
{
  activate (window, "lesson.next");
}

static void
move (SfWindow *window, guint round)
{
  activate (window, "lesson.move-down");
}

static void
type (SfWindow *window, guint round)
{
  g_object_set (get_lesson (window), "slide-title", sf_phrase ("%u", round).text, NULL);
}

static void
scroll (SfWindow *window, guint round)
{
  GtkAdjustment *place = gtk_scrollable_get_vadjustment (find_widget (window, "GtkListView"));

  gtk_adjustment_set_value (place, gtk_adjustment_get_value (place) +
                                       gtk_adjustment_get_page_size (place));
}

static double
time_list (SfWindow *window, guint n_slides, void (*act) (SfWindow *window, guint round))
{
  g_autoptr (SfDeck) deck = gather_course (n_slides);
  double times[ROUNDS];

  sf_lesson_load (get_lesson (window), deck, NULL, NULL, FALSE);
  sf_lesson_choose (get_lesson (window), 0);
  for (guint i = 0; i < ROUNDS; i++) {
    run_main_loop_for (PAUSE_MS);
    times[i] = wall_ms ();
    act (window, i);
    wait_for_frame (window);
    times[i] = wall_ms () - times[i];
  }
  return get_median (times, ROUNDS);
}

int
main (void)
{
  static const struct {
    const char *name;
    void (*act) (SfWindow *window, guint round);
  } edits[] = {
    { "choosing one of 1,000 slides", choose_next },
    { "moving one of 1,000 slides", move },
    { "typing the title of one of 1,000 slides", type },
    { "scrolling through 1,000 slides", scroll },
  };
  SfWindow *window;

  start_application ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  window = open_window ();
  time_clicker (window);
  activate (window, "lesson.show-slides");
  for (guint i = 0; i < G_N_ELEMENTS (edits); i++) {
    double baseline = time_list (window, 0, edits[i].act);

    report (edits[i].name, time_list (window, SF_MAX_SLIDES, edits[i].act),
            "the course’s slides alone", baseline, 2 * TARGET_MS);
  }
  gtk_window_destroy (GTK_WINDOW (window));
  return 0;
}
