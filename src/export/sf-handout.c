#include "export/sf-handout.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "export/sf-captions.h"
#include "scene/sf-table-figure.h"
#include "scene/sf-tree-layout.h"

#include <glib/gi18n.h>

#define GAP 16.0
/* Figures shrink no further than this; beyond it, a part is shown. */
#define SMALLEST_SCALE 0.55
#define LEGEND_HEIGHT 56.0
#define STEP_HEAD_HEIGHT 118.0
#define CODE_WIDTH 340.0
/* Without a call tree, a page of a replay has room to spare. */
#define BOTTOM_UP_ZOOM 1.3
/* These let two slides share a page. */
#define SLIDE_FIGURE_HEIGHT 220.0
#define SLIDE_BOARD_HEIGHT 80.0
#define TIGHTEST_SLIDE 0.82
/* A board of up to this many cells leaves room for words beside it. */
#define SHORT_BOARD 9

/* Adds a figure and its legend to a stack. */
static gboolean
add_figure (SfScene *stack, SfStage *stage, SfFigureKind kind, double height, GError **error)
{
  double reach = kind == SF_FIGURE_BOARD ? 1.25 : 1 / SMALLEST_SCALE;
  SfSize room = { stack->view.width * reach, height * reach };
  g_autoptr (SfScene) figure = sf_stage_draw (stage, kind, room, error);
  g_autofree char *legend = figure ? sf_caption_legend (stage, kind) : NULL;

  if (!figure)
    return FALSE;
  sf_stack_add_within (stack, figure, GAP / 2, height,
                       kind >= SF_FIGURE_TREE ? SF_ALIGN_CENTER : SF_ALIGN_LEFT);
  if (kind != SF_FIGURE_BOARD || stage->shows_part)
    sf_stack_add_text (stack, legend, SF_FONT_CAPTION, 4);
  return TRUE;
}

/* The pseudocode, the table and the call tree: two columns of at most `height`. */
static gboolean
add_machinery (SfScene *stack, SfStage *stage, double height, GError **error)
{
  gboolean has_calls = stage->slide->solver->flags & SF_SOLVER_CALLS;
  g_autoptr (SfScene) code = sf_stage_draw_code (stage);
  g_autoptr (SfScene) left = sf_stack_new (MIN (CODE_WIDTH, stack->view.width * 0.42));
  g_autoptr (SfScene) right = sf_stack_new (stack->view.width - left->view.width - 2 * GAP);
  SfScene *beside_table = has_calls ? left : right;

  sf_stack_add (left, code, 0);
  if (stage->table && !add_figure (beside_table, stage, SF_FIGURE_TABLE,
                                   height - beside_table->view.height - LEGEND_HEIGHT, error))
    return FALSE;
  if (has_calls && !add_figure (right, stage, SF_FIGURE_CALLS, height - LEGEND_HEIGHT, error))
    return FALSE;
  sf_stack_add_pair (stack, left, right, GAP / 2);
  return TRUE;
}

static gboolean
add_step_page (SfPages *pages, SfStage *stage, const char *footer, GError **error)
{
  g_autoptr (SfScene) page = sf_stack_new (pages->room.width);
  g_autoptr (SfScene) words = sf_stack_new (pages->room.width / 2);
  g_autoptr (SfScene) board = sf_stack_new (pages->room.width / 2 - GAP);
  double zoom = stage->slide->solver->flags & SF_SOLVER_CALLS ? 1 : BOTTOM_UP_ZOOM;
  g_autoptr (SfScene) machinery = sf_stack_new (pages->room.width / zoom);
  g_autofree char *step = sf_caption_step (stage);

  sf_stack_add_text (words, step, SF_FONT_CAPTION, 0);
  if (!stage->slide->hide_answers) {
    sf_stack_add_text (words, stage->narration.headline, SF_FONT_TITLE, 2);
    sf_stack_add_text (words, stage->narration.sentence, SF_FONT_BODY, 2);
  }
  /* What follows stays in its place from page to page. */
  words->view.height = MAX (words->view.height, STEP_HEAD_HEIGHT);
  if (!add_figure (board, stage, SF_FIGURE_BOARD, STEP_HEAD_HEIGHT, error))
    return FALSE;
  sf_stack_add_pair (page, words, board, 0);
  if (!add_machinery (machinery, stage, (pages->room.height - page->view.height - GAP) / zoom,
                      error))
    return FALSE;
  sf_scene_place (page, machinery, (SfPoint){ 0, page->view.height + GAP / 2 }, zoom);
  page->view.height += GAP / 2 + machinery->view.height * zoom;

  sf_pages_turn (pages, footer);
  sf_pages_add (pages, page, 0);
  return TRUE;
}

GBytes *
sf_export_replay (const SfSlide *slide, SfPaper paper, SfBudget *budget, GError **error)
{
  g_autoptr (SfSlide) stepping = sf_slide_copy (slide);
  g_autoptr (SfStage) stage = sf_stage_new (stepping, 0, budget);
  g_autoptr (SfPages) pages = sf_pages_new (paper, TRUE);
  g_autofree char *setting = sf_caption_setting (&slide->problem, FALSE);
  g_autofree char *footer = g_strconcat (slide->title, *slide->title ? " · " : "", setting, NULL);
  guint n_steps;

  stepping->mode = SF_MODE_STEP;
  stage->steady = TRUE;
  if (!sf_stage_prepare (stage, SF_FIGURE_BOARD, error))
    return NULL;
  n_steps = stage->trace->events->len;
  if (n_steps > SF_MAX_REPLAY_PAGES) {
    g_set_error (error, SF_ERROR, SF_ERROR_LIMIT,
                 _ ("This replay is too long: the limit on pages is %s. Choose a shorter position, "
                    "or a solver that takes fewer steps."),
                 sf_number_grouped (SF_MAX_REPLAY_PAGES).text);
    return NULL;
  }

  if (*slide->note) {
    sf_pages_turn (pages, footer);
    sf_pages_add_text (pages, slide->title, SF_FONT_TITLE, 0);
    sf_pages_add_text (pages, slide->note, SF_FONT_BODY, GAP);
  }
  for (guint step = 0; step < n_steps; step++) {
    sf_stage_seek (stage, step);
    sf_budget_set_fraction (budget, (double) step / n_steps);
    if (!sf_budget_poll (budget, error) || !add_step_page (pages, stage, footer, error))
      return NULL;
  }
  return sf_pages_write (pages, footer, FALSE, budget->cancellable, error);
}

static void
add_explanation (SfScene *stack, const SfStage *stage, SfFigureKind kind)
{
  g_autofree char *explanation = sf_caption_explanation (stage, kind);

  sf_stack_add_text (stack, explanation, SF_FONT_BODY, 4);
}

/* The table beside the game tree, or above a wide one. */
static gboolean
add_solution (SfScene *stack, SfStage *stage, GError **error)
{
  g_autoptr (SfScene) table = NULL;
  g_autoptr (SfScene) tree = NULL;
  g_autoptr (SfTreeLayout) layout = NULL;
  double height;
  gboolean wide;

  if (!sf_stage_prepare (stage, SF_FIGURE_TABLE, error) ||
      !sf_stage_prepare (stage, SF_FIGURE_TREE, error))
    return FALSE;

  layout = sf_tree_layout_new (stage->tree);
  wide = stage->table->style != SF_TABLE_PLAIN ||
         sf_table_figure_measure (&(SfTableFigure){ stage->table }, SF_WHOLE).width >
             stack->view.width * 0.6 ||
         layout->size.width > stack->view.width;
  height = MAX (SLIDE_FIGURE_HEIGHT, MIN (layout->size.height * SMALLEST_SCALE + 1, 300));
  table = sf_stack_new (stack->view.width * (wide ? 1 : 0.4));
  tree = sf_stack_new (wide ? stack->view.width : stack->view.width - table->view.width - GAP);
  if (!add_figure (table, stage, SF_FIGURE_TABLE, height, error) ||
      !add_figure (tree, stage, SF_FIGURE_TREE, height, error))
    return FALSE;

  if (stage->explanation.formula)
    add_explanation (table, stage, SF_FIGURE_TABLE);
  if (wide) {
    sf_stack_add (stack, table, GAP / 2);
    sf_stack_add (stack, tree, GAP / 2);
  } else {
    sf_stack_add_pair (stack, table, tree, GAP / 2);
  }
  return TRUE;
}

static gboolean
add_views (SfScene *stack, SfStage *stage, GError **error)
{
  gboolean beside = stage->slide->problem.position->length <= SHORT_BOARD;
  g_autoptr (SfScene) board = sf_stack_new (stack->view.width * (beside ? 0.54 : 1));
  g_autoptr (SfScene) words = sf_stack_new (stack->view.width * (beside ? 0.44 : 1));

  if (!add_figure (board, stage, SF_FIGURE_BOARD, SLIDE_BOARD_HEIGHT * (beside ? 1 : 2.5), error))
    return FALSE;
  add_explanation (words, stage, SF_FIGURE_BOARD);
  if (beside) {
    sf_stack_add_pair (stack, board, words, 4);
  } else {
    sf_stack_add (stack, board, 4);
    sf_stack_add (stack, words, 0);
  }

  if (sf_stage_is_replay (stage))
    return add_machinery (stack, stage, SLIDE_FIGURE_HEIGHT + 1.5 * LEGEND_HEIGHT, error);
  return stage->slide->mode == SF_MODE_PLAY || add_solution (stack, stage, error);
}

/* A slide that cannot be solved says why, and does not cost the rest of the lesson. */
static void
add_slide (SfPages *pages, SfSlide *slide, guint number, SfBudget *budget)
{
  g_autoptr (SfStage) stage = sf_stage_new (slide, 0, budget);
  g_autoptr (SfScene) head = sf_stack_new (pages->room.width);
  g_autoptr (SfScene) body = sf_stack_new (pages->room.width);
  g_autofree char *heading = g_strdup_printf ("%u. %s", number, slide->title);
  g_autofree char *setting = sf_caption_setting (&slide->problem, FALSE);
  g_autoptr (SfScene) fitted = sf_stack_new (pages->room.width);
  g_autoptr (GError) error = NULL;
  double least;

  sf_stack_add_text (body, setting, SF_FONT_CAPTION, 0);
  if (!add_views (body, stage, &error))
    sf_stack_add_text (body, error->message, SF_FONT_CAPTION, GAP / 2);

  sf_stack_add_text (head, heading, SF_FONT_HEADING, 0);
  sf_stack_add_text (head, slide->note, SF_FONT_BODY, 4);
  least = body->view.height * TIGHTEST_SLIDE;
  if (head->view.height + least + 3 * GAP < pages->room.height)
    sf_pages_reserve (pages, head->view.height + least + 3 * GAP);
  sf_pages_add_text (pages, heading, SF_FONT_HEADING, 2 * GAP);
  sf_pages_add_text (pages, slide->note, SF_FONT_BODY, 4);
  sf_stack_add_within (fitted, body, 0, MAX (least, sf_pages_get_spare (pages) - GAP),
                       SF_ALIGN_LEFT);
  sf_pages_add (pages, fitted, GAP / 2);
}

GBytes *
sf_export_handout (const char *title, SfSlide *const *slides, guint n_slides, SfPaper paper,
                   SfBudget *budget, GError **error)
{
  g_autoptr (SfPages) pages = sf_pages_new (paper, FALSE);

  sf_pages_turn (pages, title);
  sf_pages_add_text (pages, title, SF_FONT_TITLE, 0);
  for (guint i = 0; i < n_slides; i++) {
    sf_budget_set_fraction (budget, (double) i / n_slides);
    if (!sf_budget_poll (budget, error))
      return NULL;
    add_slide (pages, slides[i], i + 1, budget);
  }
  return sf_pages_write (pages, title, TRUE, budget->cancellable, error);
}
