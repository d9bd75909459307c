/* How long a press of the clicker takes, from a solved slide to the pixels of a projector. */

#include "lessons/decks.h"
#include "lessons/sf-builtin-lessons.h"
#include "render/sf-painter.h"
#include "render/sf-typeset.h"
#include "stage/sf-stage.h"
#include "support/timing.h"

#define PROJECTOR ((SfSize){ 1920, 1080 })
#define CLICK_MS 50

/* The first click of a slide includes its layout. */
static double
time_slowest_click (const SfDeck *deck, SfPainter *painter, cairo_t *cr)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  double slowest = 0;

  for (guint i = 0; i < deck->slides->len; i++) {
    g_autoptr (SfStage) stage = sf_stage_new (sf_deck_get_slide (deck, i), budget, NULL);
    double start = thread_ms ();

    for (guint click = 0; click < sf_stage_count_clicks (stage, PROJECTOR); click++) {
      g_autoptr (SfScene) scene = sf_stage_draw (stage, PROJECTOR, click, 1);

      sf_painter_set_ink (cr, SF_PALETTE_LIGHT, SF_INK_PAPER);
      cairo_paint (cr);
      sf_painter_paint (painter, scene, SF_PALETTE_LIGHT, cr);
      slowest = MAX (slowest, thread_ms () - start);
      start = thread_ms ();
    }
  }
  return slowest;
}

int
main (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) PROJECTOR.width,
                                                         (int) PROJECTOR.height);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (SfPainter) painter = sf_painter_new (SF_PAPER_FAMILY);
  g_autoptr (SfDeck) plain = make_deck ("A");
  g_autoptr (SfDeck) huge =
      parse_deck (HEADER "[Slide]\nGame=flip\nPosition=+{60}\nSolver=recursion\nMode=step\n"
                         "[Slide]\nGame=flip\nPosition=+{1000000}\nTable=plot\n");
  double baseline;

  /* The first text loads the fonts. */
  time_slowest_click (plain, painter, cr);
  baseline = time_slowest_click (plain, painter, cr);
  for (const char *const *name = sf_builtin_lessons; *name; name++) {
    g_autoptr (SfDeck) deck = sf_builtin_lesson_load (*name);
    g_autofree char *title = g_strdup_printf ("the slowest click of %s", *name);

    report (title, time_slowest_click (deck, painter, cr), "four stones", baseline, CLICK_MS);
  }
  report ("the slowest click of huge positions", time_slowest_click (huge, painter, cr),
          "four stones", baseline, CLICK_MS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return 0;
}
