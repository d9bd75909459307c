#include "documents/sf-replay.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "documents/sf-replay-pages.h"
#include "documents/web/sf-frames.h"
#include "documents/web/sf-web-page.h"
#include "export/sf-captions.h"
#include "render/sf-writers.h"
#include "stage/sf-stage-views.h"
#include "stage/sf-stage.h"
#include "stage/sf-stops.h"

#include <glib/gi18n.h>

#define MAX_PAGES SF_MAX_STORED_STEPS
/* These leave room for a frame's title. */
#define BARE_SIZE ((SfSize){ 680, 340 })
#define BARE_MARGIN 10.0
#define SMALL_BOARD_ROOM ((SfSize){ 660, 60 })

/* NULL if it cannot be traced, or has more steps than the format holds. */
static SfSolvedSlide *
trace (const SfFigure *figure, SfFormat format, SfBudget *budget, GError **error)
{
  g_autoptr (SfSlide) slide = sf_slide_copy (figure->slide);
  g_autoptr (SfSolvedSlide) solved = sf_solved_slide_new (slide, 0, budget);

  slide->mode = SF_MODE_STEP;
  if (!sf_solved_slide_prepare (solved, SF_FIGURE_BOARD, error))
    return NULL;
  if (format == SF_FORMAT_HTML || solved->trace->events->len <= MAX_PAGES)
    return g_steal_pointer (&solved);

  sf_refuse (error, SF_ERROR_LIMIT,
             _ ("This replay is too long: the limit on pages is %s. Choose a shorter position, "
                "or a solver that takes fewer steps."),
             sf_number_grouped (MAX_PAGES).text);
  return NULL;
}

/* The stage has room for two views, and code in a language that was asked for is one of them. */
static SfSlide *
put_on_stage (const SfFigure *figure)
{
  SfSlide *slide = sf_slide_stop_everywhere (figure->slide, SF_MAX_STORED_STEPS);

  if (!*slide->title) {
    g_free (slide->title);
    slide->title = g_strdup (_ (slide->solver->name));
  }
  if (!slide->enlarged && slide->solver->flags & SF_SOLVER_CALLS &&
      (slide->language || !(slide->solver->flags & SF_SOLVER_STORES)))
    slide->views = SF_VIEW_BOARD | SF_VIEW_CODE | SF_VIEW_CALLS;
  return slide;
}

static SfScene *
draw_bare (SfFindings *findings, const SfClick *click)
{
  SfScene *scene = sf_scene_new ((SfRect){ 0, 0, BARE_SIZE.width, BARE_SIZE.height });
  g_autoptr (SfScene) board = sf_stage_draw_small_board (findings, click, SMALL_BOARD_ROOM);
  double top = board ? SMALL_BOARD_ROOM.height : 0;
  SfSize room = { BARE_SIZE.width - 2 * BARE_MARGIN, BARE_SIZE.height - top - BARE_MARGIN };
  g_autoptr (SfScene) views =
      sf_stage_draw_views (findings, click, findings->views & SF_LARGE_VIEWS, room);

  if (board)
    sf_scene_place (scene, board, (SfPoint){ (BARE_SIZE.width - board->view.width) / 2 }, 1);
  sf_scene_place (scene, views, (SfPoint){ BARE_MARGIN, top + BARE_MARGIN / 2 }, 1);
  return scene;
}

/* An SfScene for each click from step `first` on; a bare replay has one for each step. */
static GPtrArray *
draw_clicks (const SfFigure *figure, guint32 first, SfBudget *budget, GError **error)
{
  g_autoptr (SfSlide) slide = put_on_stage (figure);
  g_autoptr (GPtrArray) scenes = sf_scenes_new ();
  g_autoptr (SfStage) stage = NULL;

  slide->step = first;
  stage = sf_stage_new (slide, budget, error);
  for (guint i = 0; stage && i < sf_stage_count_clicks (stage, SF_STAGE_SIZE); i++) {
    const SfClick *click = sf_stage_seek (stage, SF_STAGE_SIZE, i);

    if (click->hides != slide->hide_answers || (figure->bare && click->continues))
      continue;
    g_ptr_array_add (scenes, figure->bare ? draw_bare (sf_stage_get_findings (stage), click)
                                          : sf_stage_draw (stage, SF_STAGE_SIZE, i, 0));
  }
  return stage ? g_steal_pointer (&scenes) : NULL;
}

static char *
make_title (const SfSlide *slide)
{
  g_autofree char *setting = sf_caption_setting (&slide->problem, FALSE);

  return g_strconcat (slide->title, *slide->title ? " · " : "", setting, NULL);
}

static GBytes *
write_web_page (const SfFigure *figure, GPtrArray *remarks, SfBudget *budget, GError **error)
{
  SfSlide *slide = put_on_stage (figure);
  g_autoptr (SfDeck) deck = sf_deck_new (slide->title);

  g_ptr_array_add (deck->slides, slide);
  return sf_web_page_write (deck, remarks, budget, error);
}

GBytes *
sf_replay_export (const SfFigure *figure, SfFormat format, SfPaper paper, GPtrArray *remarks,
                  SfBudget *budget, GError **error)
{
  g_autoptr (SfSolvedSlide) solved = trace (figure, format, budget, error);
  g_autofree char *title = make_title (figure->slide);
  g_autoptr (GPtrArray) scenes = NULL;

  if (!solved)
    return NULL;
  if (format == SF_FORMAT_HTML)
    return write_web_page (figure, remarks, budget, error);
  if (format == SF_FORMAT_BEAMER) {
    scenes = draw_clicks (figure, 0, budget, error);
    return scenes ? sf_write_beamer (scenes, figure->bare ? figure->slide->title : "") : NULL;
  }
  scenes = sf_replay_pages_draw (solved, title, 0, solved->trace->events->len, paper, error);
  return scenes ? sf_write_pdf (scenes, title, budget->cancellable, error) : NULL;
}

SfScene *
sf_replay_draw_preview (const SfFigure *figure, SfFormat format, SfBudget *budget, GError **error)
{
  g_autoptr (SfSolvedSlide) solved = trace (figure, format, budget, error);
  g_autofree char *title = make_title (figure->slide);
  g_autoptr (GPtrArray) scenes = NULL;
  guint32 last;

  if (!solved)
    return NULL;
  last = solved->trace->events->len - 1;
  scenes = format == SF_FORMAT_PDF
               ? sf_replay_pages_draw (solved, title, last, last + 1, SF_PAPER_A4, error)
               : draw_clicks (figure, last, budget, error);
  return scenes ? g_ptr_array_steal_index (scenes, scenes->len - 1) : NULL;
}
