#include "documents/sf-replay-pages.h"

#include "export/sf-captions.h"

#define GAP 16.0
/* Figures shrink no further than this; beyond it, a part is shown. */
#define SMALLEST_SCALE 0.55
#define LEGEND_HEIGHT 56.0
#define STEP_HEAD_HEIGHT 118.0
#define LOWEST_TABLE 100.0
#define CODE_WIDTH 340.0
/* Without a call tree, a page of a replay has room to spare. */
#define BOTTOM_UP_ZOOM 1.3

/* Adds a figure and its legend to a vbox. */
static gboolean
add_figure (SfScene *vbox, SfSolvedSlide *solved, SfFigureKind kind, double height, GError **error)
{
  double reach = kind == SF_FIGURE_BOARD ? 1.25 : 1 / SMALLEST_SCALE;
  SfSize room = { vbox->view.width * reach, height * reach };
  g_autoptr (SfScene) figure = sf_solved_slide_draw (solved, kind, room, error);
  g_autofree char *legend = figure ? sf_caption_legend (solved, kind) : NULL;

  if (!figure)
    return FALSE;
  sf_vbox_add_within (vbox, figure, GAP / 2, height,
                      kind >= SF_FIGURE_TREE ? SF_ALIGN_CENTER : SF_ALIGN_LEFT);
  if (kind != SF_FIGURE_BOARD || solved->shows_part)
    sf_vbox_add_text (vbox, legend, SF_FONT_CAPTION, 4);
  return TRUE;
}

/* The pseudocode, the table and the call tree: two columns of at most `height`. */
static gboolean
add_machinery (SfScene *vbox, SfSolvedSlide *solved, double height, GError **error)
{
  gboolean has_calls = solved->slide->solver->flags & SF_SOLVER_CALLS;
  g_autoptr (SfScene) code = sf_solved_slide_draw_code (solved);
  g_autoptr (SfScene) left = sf_vbox_new (MIN (CODE_WIDTH, vbox->view.width * 0.42));
  g_autoptr (SfScene) right = sf_vbox_new (vbox->view.width - left->view.width - 2 * GAP);
  SfScene *beside_table = has_calls ? left : right;

  sf_vbox_add (left, code, 0);
  if (solved->table &&
      !add_figure (beside_table, solved, SF_FIGURE_TABLE,
                   MAX (height - beside_table->view.height - LEGEND_HEIGHT, LOWEST_TABLE), error))
    return FALSE;
  if (has_calls && !add_figure (right, solved, SF_FIGURE_CALLS, height - LEGEND_HEIGHT, error))
    return FALSE;
  sf_vbox_add_pair (vbox, left, right, GAP / 2);
  return TRUE;
}

static gboolean
add_step_page (SfPages *pages, SfSolvedSlide *solved, const char *footer, GError **error)
{
  g_autoptr (SfScene) page = sf_vbox_new (pages->room.width);
  g_autoptr (SfScene) words = sf_vbox_new (pages->room.width / 2);
  g_autoptr (SfScene) board = sf_vbox_new (pages->room.width / 2 - GAP);
  double zoom = solved->slide->solver->flags & SF_SOLVER_CALLS ? 1 : BOTTOM_UP_ZOOM;
  g_autoptr (SfScene) machinery = sf_vbox_new (pages->room.width / zoom);
  g_autofree char *step = sf_caption_step (solved);

  sf_vbox_add_text (words, step, SF_FONT_CAPTION, 0);
  if (!solved->slide->hide_answers) {
    sf_vbox_add_text (words, solved->narration.headline, SF_FONT_TITLE, 2);
    sf_vbox_add_text (words, solved->narration.sentence, SF_FONT_BODY, 2);
  }
  /* What follows stays in its place from page to page. */
  words->view.height = MAX (words->view.height, STEP_HEAD_HEIGHT);
  if (!add_figure (board, solved, SF_FIGURE_BOARD, STEP_HEAD_HEIGHT, error))
    return FALSE;
  sf_vbox_add_pair (page, words, board, 0);
  if (!add_machinery (machinery, solved, (pages->room.height - page->view.height - GAP) / zoom,
                      error))
    return FALSE;
  sf_scene_place (page, machinery, (SfPoint){ 0, page->view.height + GAP / 2 }, zoom);
  page->view.height += GAP / 2 + machinery->view.height * zoom;

  sf_pages_turn (pages, footer);
  sf_pages_add (pages, page, 0);
  return TRUE;
}

GPtrArray *
sf_replay_pages_draw (SfSolvedSlide *solved, const char *footer, guint32 first, guint32 end,
                      SfPaper paper, GError **error)
{
  const SfSlide *slide = solved->slide;
  g_autoptr (SfPages) pages = sf_pages_new (paper, TRUE);
  g_autofree char *note = sf_caption_note (slide);

  solved->steady = TRUE;
  if (*slide->note) {
    sf_pages_turn (pages, footer);
    sf_pages_add_text (pages, slide->title, SF_FONT_TITLE, 0);
    sf_pages_add_text (pages, note, SF_FONT_BODY, GAP);
  }
  for (guint32 step = first; step < end; step++) {
    sf_solved_slide_seek (solved, step);
    if (!sf_budget_poll (solved->budget, error) || !add_step_page (pages, solved, footer, error))
      return NULL;
  }
  return sf_pages_draw (pages, FALSE);
}
