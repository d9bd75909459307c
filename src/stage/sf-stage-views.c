#include "stage/sf-stage-views.h"

#include "export/sf-masked-table.h"
#include "render/sf-compose.h"
#include "render/sf-prose.h"
#include "scene/sf-board-figure.h"
#include "scene/sf-nim-sum-figure.h"
#include "scene/sf-table-figure.h"
#include "scene/sf-tree-figure.h"

#include <glib/gi18n.h>
#include <math.h>

#define LARGEST_ZOOM 1.4
/* A share of the width. */
#define TABLE_BESIDE_VIEW 0.45
#define REMARK_HEIGHT 16.0
/* Figures set their values at about SF_TEXT_NORMAL, and their labels smaller. */
#define LEAST_VALUE_TEXT 13.5
/* The room of a text is an estimate, with padding that it may grow into. */
#define OVERHANG 1.25
/* How far text may reach out of its figure. */
#define BLEED 17.0
#define LEAST_BOARD_ZOOM 0.8
/* In its own heights. A wider tile holds many pieces, and needs a row to itself. */
#define WIDEST_SMALL_TILE 3.0
#define CODE_PADDING 6.0
#define ANSWER_GAP 8.0
#define ANSWER_PADDING 5.0

void
sf_stage_place (SfScene *scene, const SfScene *part, SfPoint at, double scale)
{
  sf_scene_place (scene, part, at, scale);
  for (guint i = 0; i < part->hits->len; i++) {
    SfHit hit = g_array_index (part->hits, SfHit, i);

    hit.box = (SfRect){ at.x + hit.box.x * scale, at.y + hit.box.y * scale, hit.box.width * scale,
                        hit.box.height * scale };
    g_array_append_val (scene->hits, hit);
  }
}

static void
elide (SfScene *scene, SfShape *shape, double width)
{
  g_autoptr (GString) text = g_string_new (shape->text);
  gsize kept = text->len;

  while (kept > 0 && sf_prose_measure (text->str, shape->font) > width) {
    kept = g_utf8_prev_char (text->str + kept) - text->str;
    g_string_append (g_string_truncate (text, kept), "…");
  }
  shape->text = g_string_chunk_insert (scene->texts, text->str);
}

/* The numbers on a board shrink with its pieces. */
static gboolean
is_value (SfFont font, SfViews view, double zoom)
{
  return font.size >= LEAST_VALUE_TEXT * zoom ||
         (view == SF_VIEW_BOARD && font.bold && font.ink == SF_INK_TEXT);
}

/* How wide a text may be, in a figure of this width. */
static double
get_room (const SfShape *text, double width)
{
  double left = text->points[0].x + BLEED;
  double right = width - text->points[0].x + BLEED;
  double room = text->font.align == SF_ALIGN_CENTER ? 2 * MIN (left, right)
                : text->font.align == SF_ALIGN_LEFT ? right
                                                    : left;

  return text->font.max_width > 0 ? MIN (room, text->font.max_width * OVERHANG) : room;
}

/* Takes over a figure. Its text is raised to the sizes of the stage, and is never squeezed. */
static SfScene *
finish (SfScene *figure, SfViews view, double zoom, gboolean is_part)
{
  g_autoptr (SfScene) owned = figure;
  SfRect all = { 0, 0, figure->view.width * zoom, figure->view.height * zoom };
  SfScene *scene = sf_scene_new (all);

  if (is_part)
    sf_scene_trim (figure);
  sf_stage_place (scene, figure, (SfPoint){ 0 }, zoom);
  for (guint i = 0; i < scene->shapes->len; i++) {
    SfShape *shape = &g_array_index (scene->shapes, SfShape, i);
    SfFont *font = &shape->font;
    double room;

    shape->item = (SfItem){ shape->item.id ? sf_item_id (shape->item.id, view) : SF_NO_ITEM };
    if (shape->kind != SF_SHAPE_TEXT)
      continue;
    room = get_room (shape, all.width);
    font->size = MAX (font->size, is_value (*font, view, zoom) ? SF_STAGE_TEXT : SF_STAGE_SMALL);
    font->max_width = 0;
    if (sf_text_width (shape->text, *font) > room)
      elide (scene, shape, room);
  }
  for (guint i = scene->hits->len; i-- > 0;) {
    SfHit *hit = &g_array_index (scene->hits, SfHit, i);
    SfPoint centre = sf_rect_centre (hit->box);

    hit->figure = view;
    if (!sf_rect_overlaps (all, (SfRect){ centre.x, centre.y }))
      g_array_remove_index (scene->hits, i);
  }

  if (is_part) {
    scene->view.height += REMARK_HEIGHT;
    sf_scene_add_text (scene, (SfPoint){ all.width / 2, all.height + REMARK_HEIGHT / 2 + 1 },
                       _ ("Only a part is shown."), (SfFont){ SF_INK_DIM, SF_STAGE_SMALL });
  }
  return scene;
}

static gboolean
fits (SfSize size, SfSize room)
{
  return size.width <= room.width + 0.5 && size.height <= room.height + 0.5;
}

static double
choose_zoom (SfSize size, SfSize room)
{
  return CLAMP (MIN (room.width / size.width, room.height / size.height), 1, LARGEST_ZOOM);
}

static SfBoardFigure
set_up_board (const SfFindings *findings, const SfClick *click)
{
  const SfSolvedSlide *solved = findings->solved;
  const SfSlide *slide = findings->slide;
  SfBoardFigure board = { slide->problem, sf_solved_slide_get_variation (solved),
                          .is_record = slide->mode == SF_MODE_PLAY,
                          .least_zoom = LEAST_BOARD_ZOOM };

  if (slide->mode == SF_MODE_STEP) {
    board.selected = solved->narration.span;
    board.preview = solved->narration.move;
  } else if (findings->hints) {
    board.hinting = TRUE;
    board.hints = (SfHint *) findings->hints->data;
    board.n_hints = findings->hints->len;
  } else if (slide->mode == SF_MODE_EXPLORE) {
    if (!click->hides && findings->views & SF_VIEW_RESULT) {
      board.solution = solved->solution;
      board.solver = slide->solver;
      board.best = findings->best;
    } else if (click->answered) {
      const SfAnswer *answer = sf_slide_question_get_answer (click->question, slide);

      board.best = answer->right ? answer->move : SF_NO_MOVE;
      board.preview = answer->right ? SF_NO_MOVE : answer->move;
    }
    if (findings->views & SF_VIEW_TABLE && !sf_slide_shows_nim_sum (slide))
      board.selected = solved->explanation.span;
  }
  return board;
}

static SfScene *
draw_board (const SfFindings *findings, const SfClick *click, SfSize room)
{
  g_auto (SfBoardFigure) board = set_up_board (findings, click);
  SfSize size = sf_board_figure_measure (&board, room);
  gboolean is_part = !fits (size, room);
  SfScene *scene = sf_scene_new (
      sf_board_figure_crop (&board, size, room.height - (is_part ? REMARK_HEIGHT : -1)));

  scene->view.height = MIN (scene->view.height, room.height - (is_part ? REMARK_HEIGHT : 0));
  sf_board_figure_draw (&board, scene);
  return finish (scene, SF_VIEW_BOARD, 1, is_part);
}

static gboolean
is_elided (const SfScene *scene)
{
  for (guint i = 0; i < scene->shapes->len; i++) {
    const char *text = g_array_index (scene->shapes, SfShape, i).text;

    if (text && g_str_has_suffix (text, "…"))
      return TRUE;
  }
  return FALSE;
}

SfScene *
sf_stage_draw_small_board (SfFindings *findings, const SfClick *click, SfSize room)
{
  g_auto (SfBoardFigure) board = set_up_board (findings, click);
  g_autoptr (SfScene) finished = NULL;
  SfScene *scene;

  board.bare = TRUE;
  board.solver = NULL;
  if (!fits (sf_board_figure_measure (&board, room), room) ||
      board.grid.bounds.width > room.width || board.grid.n_rows > 1 || board.grid.radius > 0 ||
      board.grid.heading > 0 || board.grid.tile.width > WIDEST_SMALL_TILE * board.grid.tile.height)
    return NULL;
  scene = sf_scene_new (board.grid.bounds);
  sf_board_figure_draw (&board, scene);
  /* The brackets under the tiles have no room here. */
  for (guint i = scene->shapes->len; i-- > 0;) {
    const SfShape *shape = &g_array_index (scene->shapes, SfShape, i);

    if (shape->kind != SF_SHAPE_BOX && shape->points[0].y > scene->view.height - 4)
      g_array_remove_index (scene->shapes, i);
  }

  finished = finish (scene, SF_VIEW_BOARD, 1, FALSE);
  return is_elided (finished) ? NULL : g_steal_pointer (&finished);
}

static SfSize
measure_table (SfTable *table)
{
  return sf_table_figure_measure (&(SfTableFigure){ table }, SF_WHOLE);
}

static SfScene *
draw_table (const SfFindings *findings, const SfClick *click, SfSize room, gboolean shares)
{
  gboolean asks = click->question && click->question->ask == SF_ASK_CELL;
  gboolean is_open = asks && !click->answered;
  SfSolvedSlide solved = *findings->solved;
  SfSlide slide = *solved.slide;
  g_autoptr (SfTable) table =
      sf_masked_table_new (solved.table, measure_table (solved.table).width <= room.width,
                           is_open ? solved.key : SF_NO_KEY);
  SfSize size = measure_table (table);
  gboolean is_part = !fits (size, room);
  double zoom = choose_zoom (size, room);
  SfScene *scene;

  slide.hide_answers = click->hides && !asks;
  solved.slide = &slide;
  solved.table = table;
  for (guint i = 0; is_open && i < solved.explanation.n_dependencies; i++)
    solved.explanation.dependencies[i].decisive = FALSE;
  if (shares || table->style == SF_TABLE_PLOT)
    zoom = 1;
  if (is_part)
    room.height -= REMARK_HEIGHT;

  scene =
      sf_solved_slide_draw (&solved, SF_FIGURE_TABLE,
                            (SfSize){ room.width / zoom + 0.5, room.height / zoom + 0.5 }, NULL);
  scene->view.width = MIN (scene->view.width, room.width);
  return finish (scene, SF_VIEW_TABLE, zoom,
                 is_part && (solved.shows_part || size.width > room.width));
}

static SfScene *
draw_nim_sum (const SfFindings *findings, const SfClick *click, SfSize room)
{
  SfNimSumFigure figure = { .hide_answers = click->hides };
  SfScene *scene;
  gboolean is_part;

  sf_nim_sum_figure_fit (&figure, &findings->solved->nim_sum, room, 1);
  is_part = !fits (figure.size, room);
  scene =
      sf_scene_new ((SfRect){ 0, 0, MIN (figure.size.width, room.width),
                              MIN (figure.size.height, room.height - is_part * REMARK_HEIGHT) });
  sf_nim_sum_figure_draw (&figure, scene);
  g_array_set_size (scene->hits, 0);
  return finish (scene, SF_VIEW_TABLE, choose_zoom (figure.size, room), is_part);
}

/* An empty scene of all of a tree, or of as much as fits around `focus`. */
static SfScene *
frame_tree (const SfSpacing *spacing, SfSize room, SfRect focus)
{
  SfSize all = spacing->size;
  SfRect view = { 0, 0, all.width, all.height };

  if (!fits (all, room)) {
    view = sf_rect_around (sf_rect_centre (focus), MIN (all.width, room.width),
                           MIN (all.height, room.height - REMARK_HEIGHT));
    view.x = CLAMP (view.x, 0, all.width - view.width);
    view.y = CLAMP (view.y, 0, all.height - view.height);
  }
  return sf_scene_new (view);
}

static SfScene *
draw_tree (const SfFindings *findings, const SfClick *click, SfSize room)
{
  const SfSolvedSlide *solved = findings->solved;
  SfTreeLayout *layout =
      click->hides && findings->hidden_tree ? findings->hidden_tree : findings->tree;
  const SfVariation *variation = sf_solved_slide_get_variation (solved);
  SfTreeFigure figure = { layout, solved->slide->node || variation->length > 0 ? variation : NULL,
                          solved->table, solved->key };
  guint32 focus = sf_tree_find (layout->tree, variation);
  SfScene *scene;

  layout->spacing = sf_spacing_for_stage (&layout->extent, room);
  scene = frame_tree (&layout->spacing, room,
                      sf_tree_layout_get_box (layout, focus == SF_NO_NODE ? 0 : focus));
  sf_tree_figure_draw (&figure, scene);
  return finish (scene, SF_VIEW_TREE, choose_zoom (layout->spacing.size, room),
                 !fits (layout->spacing.size, room));
}

static SfScene *
draw_calls (const SfFindings *findings, const SfClick *click, SfSize room)
{
  SfCallLayout *layout = findings->calls;
  guint32 step = findings->solved->step;
  guint32 current = sf_trace_get_event (layout->trace, step)->call;
  SfScene *scene;

  sf_call_layout_fit_closely (layout, step, room);
  scene = frame_tree (&layout->spacing, room,
                      sf_call_layout_get_box (layout, current == SF_NO_CALL ? 0 : current));
  sf_call_figure_draw (&(SfCallFigure){ layout, step, click->hides }, scene);
  return finish (scene, SF_VIEW_CALLS, choose_zoom (layout->spacing.size, room),
                 !fits (layout->spacing.size, room));
}

static double
choose_code_size (const SfListing *code, guint n_lines, SfSize room)
{
  double widest = 1;

  for (guint i = 0; i < n_lines; i++)
    widest = MAX (widest, sf_text_width (sf_listing_get_line (code, i),
                                         (SfFont){ .size = 1, .monospace = TRUE }));
  return CLAMP (
      MIN ((room.width - 2 * CODE_PADDING) / widest, room.height / (n_lines * SF_PROSE_SPACING)),
      SF_STAGE_SMALL, SF_STAGE_TEXT + 2);
}

/* Whole lines, around the current one. */
static SfScene *
draw_code (const SfFindings *findings, SfSize room)
{
  const SfSolvedSlide *solved = findings->solved;
  const SfListing *code = findings->code;
  guint site =
      findings->stops ? sf_trace_get_event (solved->trace, solved->step)->site : SF_N_SITES;
  guint n_lines = g_strv_length ((char **) code->lines->pdata);
  double size = choose_code_size (code, n_lines, room);
  g_autoptr (GPtrArray) lines = sf_scenes_new ();
  SfScene *scene = sf_vbox_new (room.width);
  guint first = 0;
  guint end = n_lines;
  guint current = (guint) MAX (sf_listing_find (code, site), 0);
  double height = 0;

  for (guint i = 0; i < n_lines; i++) {
    g_ptr_array_add (lines, sf_prose_set_code (code, i, size, room.width - 2 * CODE_PADDING));
    height += ((SfScene *) lines->pdata[i])->view.height;
  }
  if (height > room.height + 0.5)
    room.height -= REMARK_HEIGHT;
  while (height > room.height + 0.5 && end - first > 1)
    height -= ((SfScene *) lines->pdata[current - first > end - 1 - current ? first++ : --end])
                  ->view.height;

  for (guint i = first; i < end; i++) {
    const SfScene *line = lines->pdata[i];
    SfRect row = { 0, scene->view.height, room.width, line->view.height };

    scene->view.height += row.height;
    if (sf_listing_line_has_site (code, i, site))
      sf_scene_add_box (scene, row, 3, (SfPen){ SF_INK_HIGHLIGHT });
    sf_scene_place (scene, line, (SfPoint){ CODE_PADDING, row.y }, 1);
  }
  if (end - first < n_lines)
    sf_vbox_add_line (scene, _ ("Only a part is shown."), (SfFont){ SF_INK_DIM, SF_STAGE_SMALL },
                      0);
  return scene;
}

SfScene *
sf_stage_draw_view (SfFindings *findings, const SfClick *click, SfViews view, SfSize room,
                    gboolean shares)
{
  if (findings->chart)
    return finish (sf_growth_chart_draw (findings->chart, room), 0, 1, FALSE);
  if (view == SF_VIEW_CODE)
    return draw_code (findings, room);
  if (view == SF_VIEW_TABLE)
    return sf_slide_shows_nim_sum (findings->slide) ? draw_nim_sum (findings, click, room)
                                                    : draw_table (findings, click, room, shares);
  if (view == SF_VIEW_TREE)
    return draw_tree (findings, click, room);
  return (view == SF_VIEW_CALLS ? draw_calls : draw_board) (findings, click, room);
}

/* From left to right, with the spare width shared out. Each takes what it needs of its share, in an
 * order that leaves the rest to those that can use it. */
SfScene *
sf_stage_draw_views (SfFindings *findings, const SfClick *click, SfViews views, SfSize room)
{
  static const struct {
    SfViews view;
    guint column;
    double share;
  } order[] = { { SF_VIEW_BOARD, 0, SF_BOARD_BESIDE_VIEW },
                { SF_VIEW_TABLE, 4, TABLE_BESIDE_VIEW },
                { SF_VIEW_CODE, 1, 0.5 },
                { SF_VIEW_TREE, 2 },
                { SF_VIEW_CALLS, 3 } };
  SfScene *columns[G_N_ELEMENTS (order)] = { NULL };
  SfScene *scene = sf_vbox_new (room.width);
  double spare = room.width + SF_COLUMN_GAP;
  double left = 0;
  guint n_columns = 0;

  views &= ~SF_VIEW_RESULT;
  for (guint i = 0; i < G_N_ELEMENTS (order); i++) {
    SfScene *column;

    if (!(views & order[i].view))
      continue;
    views &= ~order[i].view;
    room.width = (spare - SF_COLUMN_GAP) * (views ? order[i].share : 1);
    column = sf_stage_draw_view (findings, click, order[i].view, room, views != 0);
    columns[order[i].column] = column;
    spare -= column->view.width + SF_COLUMN_GAP;
    scene->view.height = MAX (scene->view.height, column->view.height);
    n_columns++;
  }

  for (guint i = 0; i < G_N_ELEMENTS (columns); i++) {
    g_autoptr (SfScene) column = columns[i];

    if (column) {
      left += spare / (n_columns + 1);
      sf_stage_place (scene, column,
                      (SfPoint){ left, (scene->view.height - column->view.height) / 2 }, 1);
      left += column->view.width + SF_COLUMN_GAP;
    }
  }
  return scene;
}

/* Right and wrong differ by a sign too, and not by colour alone. */
SfScene *
sf_stage_draw_answers (const SfSlide *slide, const SfClick *click, double width)
{
  const SfSlideQuestion *question = click->question;
  SfScene *scene = sf_vbox_new (width);
  SfFont font = { SF_INK_TEXT, SF_STAGE_TEXT };
  guint per_row = question->n_answers;
  double widest = 0;
  SfRect box;

  for (guint i = 0; i < question->n_answers; i++)
    widest =
        MAX (widest, sf_prose_measure (question->answers[i].label.text, font) + 2.5 * font.size);
  while (per_row > 1 && (widest + ANSWER_GAP) * per_row > width + ANSWER_GAP)
    per_row = (per_row + 1) / 2;
  box = (SfRect){ .width = (width + ANSWER_GAP) / per_row - ANSWER_GAP,
                  .height = font.size * SF_PROSE_SPACING + 2 * ANSWER_PADDING };
  font.max_width = (box.width - font.size) / OVERHANG;

  for (guint i = 0; i < question->n_answers; i++) {
    const SfAnswer *answer = &question->answers[i];
    gboolean is_marked =
        click->answered &&
        (answer->right || (slide->answered == question->ask && slide->choice == i));
    SfInk ink = answer->right ? SF_INK_GOOD : SF_INK_BAD;
    guint row = i / per_row;

    box.x = (i % per_row) * (box.width + ANSWER_GAP);
    box.y = row * (box.height + ANSWER_GAP / 2);
    scene->view.height = box.y + box.height;
    font.ink = is_marked ? SF_INK_PAPER : click->answered ? SF_INK_DIM : SF_INK_TEXT;
    sf_scene_add_box (scene, box, 8, (SfPen){ is_marked ? ink : SF_INK_SHADE });
    sf_scene_add_text (scene, sf_rect_centre (box),
                       sf_phrase ("%s%s",
                                  !is_marked      ? ""
                                  : answer->right ? "✓ "
                                                  : "✕ ",
                                  answer->label.text)
                           .text,
                       font);
    sf_scene_add_hit (scene, (SfHit){ SF_HIT_ITEM, i, .box = box });
  }
  return finish (scene, SF_FIGURE_ANSWERS, 1, FALSE);
}
