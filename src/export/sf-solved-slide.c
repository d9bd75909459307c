#include "export/sf-solved-slide.h"

#include "engine/sf-play.h"
#include "games/sf-code.h"
#include "render/sf-compose.h"
#include "scene/sf-board-figure.h"
#include "scene/sf-nim-sum-figure.h"
#include "scene/sf-table-figure.h"
#include "scene/sf-tree-figure.h"

#include <math.h>

#define LONGEST_SIDE 12000.0
#define LARGEST_AREA 24e6
#define MAX_BOARD_LENGTH 2000
#define BOARD_WIDTH 960.0
#define TABLE_WIDTH 440.0
#define PLOT_WIDTH 860.0
#define LARGEST_STEADY_TREE 1400.0
#define CODE_PADDING 8.0
#define CODE_LINE 22.0

SfSolvedSlide *
sf_solved_slide_new (SfSlide *slide, guint depth, SfBudget *budget)
{
  SfSolvedSlide *self = g_new0 (SfSolvedSlide, 1);

  self->slide = sf_slide_ref (slide);
  self->depth = depth;
  self->key = SF_NO_KEY;
  self->budget = sf_budget_new (budget->cancellable);
  self->budget->max_calls = budget->max_calls;
  self->budget->max_memory = budget->max_memory;
  return self;
}

void
sf_solved_slide_free (SfSolvedSlide *self)
{
  sf_narration_clear (&self->narration);
  sf_explanation_clear (&self->explanation);
  g_clear_pointer (&self->calls, sf_call_layout_free);
  g_clear_pointer (&self->trace, sf_trace_unref);
  g_clear_pointer (&self->table, sf_table_unref);
  g_clear_pointer (&self->tree, sf_tree_unref);
  g_clear_pointer (&self->solution, sf_solution_unref);
  sf_budget_unref (self->budget);
  sf_slide_unref (self->slide);
  g_free (self);
}

const SfVariation *
sf_solved_slide_get_variation (const SfSolvedSlide *self)
{
  const SfVariation *variation = self->slide->node;

  if (self->slide->mode != SF_MODE_EXPLORE)
    variation = sf_solved_slide_is_replay (self) ? self->narration.variation : self->slide->played;
  return variation ? variation : sf_variation_empty ();
}

void
sf_solved_slide_seek (SfSolvedSlide *self, guint32 step)
{
  self->step = MIN (step, self->trace->events->len - 1);
  if (sf_solved_slide_is_replay (self)) {
    sf_narration_clear (&self->narration);
    self->narration = sf_trace_narrate (self->trace, self->step);
    self->key = self->narration.subject;
  }
}

static gboolean
prepare_trace (SfSolvedSlide *self, GError **error)
{
  const SfSlide *slide = self->slide;

  if (self->trace)
    return TRUE;
  self->trace = sf_solver_trace (slide->solver, &slide->problem, self->budget, error);
  if (!self->trace)
    return FALSE;

  if (sf_solved_slide_is_replay (self))
    self->table = sf_trace_new_table (self->trace);
  sf_solved_slide_seek (self, sf_solved_slide_is_replay (self) ? slide->step : G_MAXUINT32);
  return TRUE;
}

static SfKey
find_selection (const SfSlide *slide, SfTable *table)
{
  if (slide->node)
    return sf_table_find_variation (table, slide->node);
  if (slide->row < 0 || slide->row >= table->n_rows || slide->column < 0 ||
      slide->column >= table->n_columns)
    return SF_NO_KEY;
  return sf_table_get_cell (table, slide->row, slide->column).key;
}

/* The chosen solver's table, or the default solver's where that one stores nothing. */
static gboolean
prepare_table (SfSolvedSlide *self, GError **error)
{
  const SfSlide *slide = self->slide;
  g_autoptr (SfSolution) solution = NULL;
  g_autoptr (SfTable) plain = NULL;

  if (self->table)
    return TRUE;
  if (slide->solver != self->solution->solver && slide->solver->flags & SF_SOLVER_STORES)
    solution = sf_solver_run (slide->solver, &slide->problem, self->budget, NULL, error);
  else
    solution = sf_solution_ref (self->solution);
  if (!solution)
    return FALSE;

  plain = sf_solution_new_table (solution, SF_TABLE_PLAIN);
  self->table = sf_solution_new_table (solution, slide->table_style);
  self->key = find_selection (slide, plain);
  if (self->key != SF_NO_KEY)
    self->explanation = sf_table_explain (plain, self->key);
  return TRUE;
}

static gboolean
prepare_tree (SfSolvedSlide *self, GError **error)
{
  const SfSlide *slide = self->slide;
  SfTreeOptions options = { slide->best_only, slide->merge,   slide->hide_answers, self->depth,
                            slide->unfolding, slide->numbers, slide->compact_tree };

  if (!self->tree)
    self->tree = sf_tree_new (self->solution, &options, self->budget, error);
  if (self->tree && self->tree->cut_short)
    sf_refuse_too_large (SF_FIGURE_TREE, error);
  return self->tree && !self->tree->cut_short;
}

gboolean
sf_solved_slide_prepare (SfSolvedSlide *self, SfFigureKind kind, GError **error)
{
  const SfSlide *slide = self->slide;
  gboolean selects = slide->mode == SF_MODE_EXPLORE && (slide->node || slide->row >= 0);

  if (kind == SF_FIGURE_CALLS || (kind <= SF_FIGURE_TABLE && sf_solved_slide_is_replay (self)))
    return prepare_trace (self, error);
  if (kind == SF_FIGURE_BOARD && !selects && (slide->hide_answers || slide->mode == SF_MODE_PLAY))
    return TRUE;

  if (!self->solution)
    self->solution = sf_solve_for_views (&slide->problem, self->budget, error);
  return self->solution && ((kind != SF_FIGURE_TABLE && !selects) || prepare_table (self, error)) &&
         (kind != SF_FIGURE_TREE || prepare_tree (self, error)) &&
         (kind != SF_FIGURE_NIM_SUM ||
          sf_nim_sum_find (self->solution, sf_solved_slide_get_variation (self), self->budget,
                           &self->nim_sum, error));
}

static gboolean
is_whole (SfSize room)
{
  return room.width <= 0;
}

static gboolean
fits_a_figure (SfSize size)
{
  return MAX (size.width, size.height) <= LONGEST_SIDE && size.width * size.height <= LARGEST_AREA;
}

/* As much of a figure of size `all` as fits the room, around `focus`. */
static SfRect
choose_view (SfSize all, SfSize room, SfRect focus)
{
  SfRect view = { 0, 0, all.width, all.height };

  if (is_whole (room))
    return view;
  view = sf_rect_around (sf_rect_centre (focus), MIN (all.width, room.width),
                         MIN (all.height, room.height));
  view.x = MAX (0, MIN (view.x, all.width - view.width));
  view.y = MAX (0, MIN (view.y, all.height - view.height));
  return view;
}

static SfScene *
finish_view (SfSolvedSlide *self, SfScene *scene, SfSize all)
{
  self->shows_part = scene->view.width < all.width || scene->view.height < all.height;
  if (self->shows_part)
    sf_scene_trim (scene);
  return scene;
}

static SfBoardFigure
set_up_board (const SfSolvedSlide *self)
{
  const SfSlide *slide = self->slide;
  SfBoardFigure board = { slide->problem, sf_solved_slide_get_variation (self) };

  if (sf_solved_slide_is_replay (self)) {
    board.selected = self->narration.span;
    board.preview = self->narration.move;
  } else if (slide->mode == SF_MODE_EXPLORE) {
    board.solution = slide->hide_answers ? NULL : self->solution;
    board.solver = board.solution ? slide->solver : NULL;
    board.selected = self->explanation.span;
    if (slide->hide_answers || (slide->node && slide->node->length == 0))
      board.selected.length = 0;
  }
  if (board.solution && board.variation->length > 0) {
    g_autoptr (GArray) best =
        sf_solution_list_best_moves (board.solution, board.variation, 0, 1, self->budget, NULL);

    board.best = best && best->len > 0 ? g_array_index (best, SfMove, 0) : SF_NO_MOVE;
  }
  board.bare = !board.solution && board.variation->length == 0 && !sf_solved_slide_is_replay (self);
  return board;
}

static SfScene *
draw_board (SfSolvedSlide *self, SfSize room)
{
  g_auto (SfBoardFigure) board = set_up_board (self);
  double width = is_whole (room) ? BOARD_WIDTH : room.width;
  SfSize size = sf_board_figure_measure (&board, (SfSize){ width });
  SfRect view;
  SfScene *scene;

  /* Wide values make for short rows, which would pile up higher than a figure may be. */
  while (is_whole (room) && size.height > LONGEST_SIDE && width < LONGEST_SIDE) {
    width += BOARD_WIDTH / 4;
    size = sf_board_figure_measure (&board, (SfSize){ width });
  }
  /* Smaller pieces are better than missing ones. */
  if (!is_whole (room) && size.height > room.height &&
      (board.grid.n_rows > 1 || board.grid.radius > 0))
    size = sf_board_figure_measure (&board, room);
  view = sf_board_figure_crop (&board, size, is_whole (room) ? size.height : room.height);
  if (!fits_a_figure ((SfSize){ view.width, view.height }))
    return NULL;

  scene = sf_scene_new (view);
  sf_board_figure_draw (&board, scene);
  return finish_view (self, scene, size);
}

/* Moves the edges of a view in to those of cells, so that none is cut. */
static SfRect
snap_to_cells (const SfTableFigure *figure, SfRect view)
{
  SfSize headers = sf_table_figure_get_headers (figure);
  double pitch = figure->edges[2] - figure->edges[1];

  if (view.height < figure->size.height && figure->table->style != SF_TABLE_PLOT) {
    view.height -= fmod (view.height - headers.height, SF_TABLE_ROW_HEIGHT);
    view.y = floor (view.y / SF_TABLE_ROW_HEIGHT + 0.99) * SF_TABLE_ROW_HEIGHT;
  }
  if (view.width < figure->size.width && figure->table->grid) {
    view.width -= fmod (view.width - headers.width, pitch);
    view.x = round (view.x / pitch) * pitch;
  }
  return view;
}

static SfScene *
draw_table (SfSolvedSlide *self, SfSize room)
{
  SfDependency read[SF_MAX_DEPENDENCIES] = { 0 };
  SfTableFigure figure = { self->table,
                           self->key,
                           self->explanation.dependencies,
                           self->explanation.n_dependencies,
                           self->step,
                           self->slide->hide_answers };
  double width = self->table->style == SF_TABLE_PLOT ? PLOT_WIDTH : TABLE_WIDTH;
  SfRect focus = { 0 };
  SfScene *scene;
  gint64 row;
  gint64 column;

  if (sf_solved_slide_is_replay (self)) {
    for (guint i = 0; i < self->narration.n_read; i++)
      read[i].key = self->narration.read[i];
    figure.dependencies = read;
    figure.n_dependencies = self->narration.n_read;
  }
  if (!is_whole (room))
    width = self->table->style == SF_TABLE_PLOT ? room.width : MIN (room.width / 2, width);

  sf_table_figure_measure (&figure, (SfSize){ width, 0 });
  if (is_whole (room) && !fits_a_figure (figure.size))
    return NULL;
  if (sf_table_locate (self->table, self->key, &row, &column)) {
    sf_row_window_seek (&figure.window, self->table->n_rows, row);
    focus = sf_table_figure_get_cell (&figure, row, column);
  }
  if (!is_whole (room) && !self->table->grid && self->table->style != SF_TABLE_PLOT)
    room.width = figure.size.width;

  scene = sf_scene_new (snap_to_cells (&figure, choose_view (figure.size, room, focus)));
  sf_table_figure_draw (&figure, scene);
  return finish_view (self, scene, figure.size);
}

static SfScene *
draw_nim_sum (SfSolvedSlide *self, SfSize room)
{
  SfNimSumFigure figure = { .hide_answers = self->slide->hide_answers };
  SfScene *scene;

  sf_nim_sum_figure_fit (&figure, &self->nim_sum, room, 1);
  scene = sf_scene_new ((SfRect){ 0, 0, figure.size.width, figure.size.height });
  sf_nim_sum_figure_draw (&figure, scene);
  return scene;
}

static SfScene *
draw_tree (SfSolvedSlide *self, SfSize room)
{
  g_autoptr (SfTreeLayout) layout = sf_tree_layout_new (self->tree);
  const SfVariation *variation = sf_solved_slide_get_variation (self);
  SfTreeFigure figure = { layout, self->slide->node || variation->length > 0 ? variation : NULL,
                          self->table, self->key, .blank = self->blank_tree };
  guint32 focus = sf_tree_find (self->tree, variation);
  SfScene *scene;

  if (!is_whole (self->tree_room))
    layout->spacing = sf_spacing_for_room (&layout->extent, self->tree_room, &(double){ 0 });
  if (layout->spacing.has_dots || (is_whole (room) && !fits_a_figure (layout->spacing.size)))
    return NULL;
  scene =
      sf_scene_new (choose_view (layout->spacing.size, room,
                                 sf_tree_layout_get_box (layout, focus == SF_NO_NODE ? 0 : focus)));
  sf_tree_figure_draw (&figure, scene);
  return finish_view (self, scene, layout->spacing.size);
}

static SfScene *
draw_calls (SfSolvedSlide *self, SfSize room)
{
  guint32 current = sf_trace_get_event (self->trace, self->step)->call;
  g_autoptr (SfCallLayout) so_far = NULL;
  const SfCallLayout *layout;
  SfScene *scene;

  if (!self->calls)
    self->calls = sf_call_layout_new (self->trace, self->trace->calls->len);
  /* Among all the calls of a wide tree, the few of an early step would stand far apart. */
  if (!self->steady ||
      (is_whole (room) && MAX (self->calls->spacing.size.width, self->calls->spacing.size.height) >
                              LARGEST_STEADY_TREE))
    so_far = sf_call_layout_new (self->trace, sf_trace_count (self->trace, self->step).calls);

  layout = so_far ? so_far : self->calls;
  if (is_whole (room) && !fits_a_figure (layout->spacing.size))
    return NULL;

  scene = sf_scene_new (
      choose_view (layout->spacing.size, room,
                   sf_call_layout_get_box (layout, current == SF_NO_CALL ? 0 : current)));
  sf_call_figure_draw (&(SfCallFigure){ layout, self->step, self->slide->hide_answers,
                                        .is_unmarked = !sf_solved_slide_is_replay (self) },
                       scene);
  return finish_view (self, scene, layout->spacing.size);
}

SfScene *
sf_solved_slide_draw (SfSolvedSlide *self, SfFigureKind kind, SfSize room, GError **error)
{
  SfScene *scene = NULL;

  self->shows_part = FALSE;
  if (kind != SF_FIGURE_BOARD || !is_whole (room) ||
      self->slide->problem.position->length <= MAX_BOARD_LENGTH) {
    if (!sf_solved_slide_prepare (self, kind, error))
      return NULL;
    scene = kind == SF_FIGURE_BOARD     ? draw_board (self, room)
            : kind == SF_FIGURE_TABLE   ? draw_table (self, room)
            : kind == SF_FIGURE_NIM_SUM ? draw_nim_sum (self, room)
            : kind == SF_FIGURE_TREE    ? draw_tree (self, room)
                                        : draw_calls (self, room);
  }
  if (!scene)
    sf_refuse_too_large (kind, error);
  return scene;
}

SfScene *
sf_solved_slide_draw_code (const SfSolvedSlide *self)
{
  const SfSlide *slide = self->slide;
  g_autoptr (SfListing) listing = sf_listing_trim (
      sf_code_choose (slide->problem.rules, slide->named, slide->solver, slide->language));
  char **lines = (char **) listing->lines->pdata;
  guint site = sf_solved_slide_is_replay (self) ? sf_trace_get_event (self->trace, self->step)->site
                                                : SF_N_SITES;
  SfFont font = SF_FONT_CODE;
  SfRect all = { .height = g_strv_length (lines) * CODE_LINE + CODE_PADDING };
  SfScene *scene;

  font.align = SF_ALIGN_LEFT;
  for (guint i = 0; lines[i]; i++)
    all.width = MAX (all.width, sf_text_width (lines[i], font) + 2 * CODE_PADDING);

  scene = sf_scene_new (all);
  sf_scene_add_box (scene, all, 6, (SfPen){ SF_INK_SHADE });
  for (guint i = 0; lines[i]; i++) {
    SfRect row = { 2, CODE_PADDING / 2 + i * CODE_LINE, all.width - 4, CODE_LINE };

    font.bold = sf_listing_line_has_site (listing, i, site);
    if (font.bold)
      sf_scene_add_box (scene, row, 5, (SfPen){ SF_INK_HIGHLIGHT, SF_INK_DIM, 1 });
    sf_scene_add_text (scene, (SfPoint){ CODE_PADDING, sf_rect_centre (row).y }, lines[i], font);
  }
  return scene;
}
