#include "export/sf-handout.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "export/sf-captions.h"
#include "export/sf-growth-chart.h"
#include "export/sf-masked-table.h"
#include "export/sf-slide-question.h"
#include "render/sf-prose.h"
#include "scene/sf-table-figure.h"
#include "scene/sf-tree-layout.h"

#include <glib/gi18n.h>

#define GAP 16.0
/* Figures shrink no further than this; beyond it, a part is shown. */
#define SMALLEST_SCALE 0.55
#define LEGEND_HEIGHT 56.0
#define STEP_HEAD_HEIGHT 118.0
#define LOWEST_TABLE 100.0
#define CODE_WIDTH 340.0
/* Without a call tree, a page of a replay has room to spare. */
#define BOTTOM_UP_ZOOM 1.3
/* These let two slides share a page. */
#define SLIDE_FIGURE_HEIGHT 220.0
#define SLIDE_BOARD_HEIGHT 200.0
#define TIGHTEST_SLIDE 0.82
#define CHART_HEIGHT 300.0
/* A long note goes over the pages in pieces of this height. */
#define NOTE_PIECE 240.0
/* A board of up to this many cells leaves room for words beside it. */
#define SHORT_BOARD 9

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

GBytes *
sf_export_replay (const SfSlide *slide, SfPaper paper, SfBudget *budget, GError **error)
{
  g_autoptr (SfSlide) stepping = sf_slide_copy (slide);
  g_autoptr (SfSolvedSlide) solved = sf_solved_slide_new (stepping, 0, budget);
  g_autoptr (SfPages) pages = sf_pages_new (paper, TRUE);
  g_autofree char *setting = sf_caption_setting (&slide->problem, FALSE);
  g_autofree char *footer = g_strconcat (slide->title, *slide->title ? " · " : "", setting, NULL);
  g_autofree char *note = sf_caption_note (slide);
  guint n_steps;

  stepping->mode = SF_MODE_STEP;
  solved->steady = TRUE;
  if (!sf_solved_slide_prepare (solved, SF_FIGURE_BOARD, error))
    return NULL;
  n_steps = solved->trace->events->len;
  if (n_steps > SF_MAX_REPLAY_PAGES) {
    sf_refuse (error, SF_ERROR_LIMIT,
               _ ("This replay is too long: the limit on pages is %s. Choose a shorter position, "
                  "or a solver that takes fewer steps."),
               sf_number_grouped (SF_MAX_REPLAY_PAGES).text);
    return NULL;
  }

  if (*slide->note) {
    sf_pages_turn (pages, footer);
    sf_pages_add_text (pages, slide->title, SF_FONT_TITLE, 0);
    sf_pages_add_text (pages, note, SF_FONT_BODY, GAP);
  }
  for (guint step = 0; step < n_steps; step++) {
    sf_solved_slide_seek (solved, step);
    sf_budget_set_fraction (budget, (double) step / n_steps);
    if (!sf_budget_poll (budget, error) || !add_step_page (pages, solved, footer, error))
      return NULL;
  }
  return sf_pages_write (pages, footer, FALSE, budget->cancellable, error);
}

static void
add_explanation (SfScene *vbox, const SfSolvedSlide *solved, SfFigureKind kind)
{
  g_autofree char *explanation = sf_caption_explanation (solved, kind);

  sf_vbox_add_text (vbox, explanation, SF_FONT_BODY, 4);
}

/* The table or the Nim-sum beside the game tree, or above a wide one. */
static gboolean
add_solution (SfScene *vbox, SfSolvedSlide *solved, GError **error)
{
  SfFigureKind kind = solved->slide->nim_sum && sf_solver_has_nim_sum (solved->slide->solver)
                          ? SF_FIGURE_NIM_SUM
                          : SF_FIGURE_TABLE;
  g_autoptr (SfScene) table = NULL;
  g_autoptr (SfScene) tree = NULL;
  g_autoptr (SfTreeLayout) layout = NULL;
  double height;
  gboolean wide;

  if (!sf_solved_slide_prepare (solved, SF_FIGURE_TABLE, error) ||
      !sf_solved_slide_prepare (solved, SF_FIGURE_TREE, error))
    return FALSE;

  layout = sf_tree_layout_new (solved->tree);
  wide = solved->table->style != SF_TABLE_PLAIN ||
         sf_table_figure_measure (&(SfTableFigure){ solved->table }, SF_WHOLE).width >
             vbox->view.width * 0.6 ||
         layout->spacing.size.width > vbox->view.width;
  height = MAX (SLIDE_FIGURE_HEIGHT, MIN (layout->spacing.size.height * SMALLEST_SCALE + 1, 300));
  table = sf_vbox_new (vbox->view.width * (wide ? 1 : 0.4));
  tree = sf_vbox_new (wide ? vbox->view.width : vbox->view.width - table->view.width - GAP);
  if (!add_figure (table, solved, kind, height, error) ||
      !add_figure (tree, solved, SF_FIGURE_TREE, height, error))
    return FALSE;

  if (solved->explanation.formula || kind == SF_FIGURE_NIM_SUM)
    add_explanation (table, solved, kind);
  if (wide) {
    sf_vbox_add (vbox, table, GAP / 2);
    sf_vbox_add (vbox, tree, GAP / 2);
  } else {
    sf_vbox_add_pair (vbox, table, tree, GAP / 2);
  }
  return TRUE;
}

static gboolean
add_views (SfScene *vbox, SfSolvedSlide *solved, GError **error)
{
  gboolean beside = solved->slide->problem.position->length <= SHORT_BOARD;
  g_autoptr (SfScene) board = sf_vbox_new (vbox->view.width * (beside ? 0.54 : 1));
  g_autoptr (SfScene) words = sf_vbox_new (vbox->view.width * (beside ? 0.44 : 1));

  if (!add_figure (board, solved, SF_FIGURE_BOARD, SLIDE_BOARD_HEIGHT, error))
    return FALSE;
  add_explanation (words, solved, SF_FIGURE_BOARD);
  if (beside) {
    sf_vbox_add_pair (vbox, board, words, 4);
  } else {
    sf_vbox_add (vbox, board, 4);
    sf_vbox_add (vbox, words, 0);
  }

  if (sf_solved_slide_is_replay (solved))
    return add_machinery (vbox, solved, SLIDE_FIGURE_HEIGHT + 1.5 * LEGEND_HEIGHT, error);
  return solved->slide->mode == SF_MODE_PLAY || add_solution (vbox, solved, error);
}

/* The choices are left open, to be answered by hand. */
static gboolean
add_questions (SfScene *vbox, SfSolvedSlide *solved, GError **error)
{
  g_autoptr (GArray) questions = sf_solved_slide_ask (solved, error);

  if (!questions || !add_figure (vbox, solved, SF_FIGURE_BOARD, SLIDE_BOARD_HEIGHT, error))
    return FALSE;
  if (solved->slide->asks & SF_ASK_CELL) {
    g_autoptr (SfTable) whole = solved->table;

    solved->table = sf_masked_table_new (whole, TRUE, solved->key);
    solved->slide->hide_answers = solved->slide->asks != SF_ASK_CELL;
    solved->explanation.n_dependencies = 0;
    if (!add_figure (vbox, solved, SF_FIGURE_TABLE, SLIDE_FIGURE_HEIGHT, error))
      return FALSE;
  }

  for (guint i = 0; i < questions->len; i++) {
    const SfSlideQuestion *question = &g_array_index (questions, SfSlideQuestion, i);
    g_autoptr (GString) choices = g_string_new (NULL);

    for (guint k = 0; k < question->n_answers; k++)
      g_string_append_printf (choices, "○\u00a0%s\u2003\u2003", question->answers[k].label.text);
    sf_vbox_add_text (vbox, question->prompt.text, (SfFont){ SF_INK_TEXT, SF_TEXT_NORMAL, TRUE },
                      GAP / 2);
    sf_vbox_add_text (vbox, choices->str, SF_FONT_BODY, 2);
  }
  return TRUE;
}

static void
add_chart (SfScene *vbox, const SfSolvedSlide *solved)
{
  g_autoptr (SfGrowthChart) chart =
      sf_growth_chart_new (&solved->slide->problem, solved->budget->cancellable);
  g_autoptr (SfScene) scene =
      sf_growth_chart_draw (chart, (SfSize){ vbox->view.width, CHART_HEIGHT });

  sf_vbox_add (vbox, scene, GAP / 2);
  sf_vbox_add_text (vbox, sf_growth_chart_get_counts (chart), SF_FONT_BODY, 4);
}

/* A slide that cannot be solved says why, and does not cost the rest of the lesson. */
static void
add_body (SfScene *body, const SfSlide *slide, SfBudget *budget)
{
  g_autoptr (SfSlide) printed = sf_slide_copy (slide);
  g_autoptr (SfSolvedSlide) solved = sf_solved_slide_new (printed, 0, budget);
  g_autofree char *setting = sf_caption_setting (&slide->problem, slide->kind == SF_SLIDE_COMPARE);
  g_autoptr (GError) error = NULL;

  if (slide->asks) {
    printed->mode = SF_MODE_EXPLORE;
    printed->hide_answers = TRUE;
  }
  sf_vbox_add_text (body, setting, SF_FONT_CAPTION, 0);
  if (slide->kind == SF_SLIDE_COMPARE)
    add_chart (body, solved);
  else if (!(slide->asks ? add_questions : add_views) (body, solved, &error))
    sf_vbox_add_text (body, error->message, SF_FONT_CAPTION, GAP / 2);
}

static void
add_slide (SfPages *pages, SfSlide *slide, guint number, SfBudget *budget)
{
  g_autoptr (GPtrArray) pieces =
      sf_prose_paginate (slide->plain_note ? "" : slide->note, TRUE, SF_FONT_BODY,
                         (SfSize){ pages->room.width, NOTE_PIECE });
  const char *plain = slide->plain_note ? slide->note : "";
  g_autoptr (SfScene) head = sf_vbox_new (pages->room.width);
  g_autoptr (SfScene) body = sf_vbox_new (pages->room.width);
  g_autofree char *heading = g_strdup_printf ("%u. %s", number, slide->title);
  g_autoptr (SfScene) fitted = sf_vbox_new (pages->room.width);
  double least;

  if (slide->kind != SF_SLIDE_TEXT)
    add_body (body, slide, budget);

  sf_vbox_add_text (head, heading, SF_FONT_HEADING, 0);
  sf_vbox_add_text (head, plain, SF_FONT_BODY, 4);
  for (guint i = 0; i < pieces->len; i++)
    sf_vbox_add (head, pieces->pdata[i], GAP / 2);
  least = body->view.height * TIGHTEST_SLIDE;
  if (head->view.height + least + 3 * GAP < pages->room.height)
    sf_pages_reserve (pages, head->view.height + least + 3 * GAP);
  sf_pages_add_text (pages, heading, SF_FONT_HEADING, 2 * GAP);
  sf_pages_add_text (pages, plain, SF_FONT_BODY, 4);
  for (guint i = 0; i < pieces->len; i++)
    sf_pages_add (pages, pieces->pdata[i], GAP / 2);
  if (slide->kind == SF_SLIDE_TEXT)
    return;

  sf_vbox_add_within (fitted, body, 0, MAX (least, sf_pages_get_spare (pages) - GAP),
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
