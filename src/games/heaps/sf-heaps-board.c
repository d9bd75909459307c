/* How heaps look on the board, as rows of counters, and how they are edited there. */

#include "base/sf-number.h"
#include "games/heaps/sf-heaps-controls.h"
#include "games/heaps/sf-heaps-game.h"
#include "scene/sf-board-trays.h"

#include <glib/gi18n.h>

/* At a zoom of 1. */
#define COUNTER 40.0
#define PITCH 46.0
#define SIZE_COLUMN 60.0
#define BUTTON_COLUMN 26.0
#define DIGIT_WIDTH 13.0
#define LABEL_ROOM 170.0
#define CROWDED_LABEL_ROOM 120.0

#define SAMPLES 500
/* With more heaps than this, each shows its index. */
#define FEW_HEAPS 10
/* A larger take lies on its tray as a number. */
#define MOST_ON_A_TRAY 12
/* Counters grow as their heaps shrink, but only while a heap has more than this many. */
#define STEADY_SIZE 10
/* A split moves its first part this far aside, in counters. */
#define SPLIT_GAP 0.3
#define COUNTER_ITEM 5

/* The parts of a heap that are not counters. */
enum {
  FEWER = -1,
  MORE = -2,
};

/* A counter of the position, which keeps its identity through splits. */
typedef struct {
  gsize heap;
  guint64 index;
} Counter;

/* Where a counter comes from, that stands at this place after the first `n_moves`. */
static Counter
trace_back (const SfVariation *variation, guint n_moves, Counter counter)
{
  while (n_moves-- > 0) {
    SfMove move = variation->moves[n_moves];

    if (move.offset > 0 && counter.heap == (gsize) move.at + 1)
      counter.index += move.offset + move.width;
    if (move.offset > 0 && counter.heap > move.at)
      counter.heap--;
  }
  return counter;
}

static SfItemId
name_counter (Counter counter)
{
  return sf_item_id (sf_item_id (COUNTER_ITEM, counter.heap), counter.index);
}

static gboolean
is_stack (guint64 size)
{
  return size > SF_HEAPS_MAX_COUNTERS;
}

static double
measure_heap (guint64 size)
{
  return is_stack (size) ? DIGIT_WIDTH * (double) strlen (sf_number_grouped (size).text) + 10
                         : PITCH * (double) MAX (size, 2);
}

static SfMove
get_last_move (const SfBoardFigure *figure)
{
  guint n_moves = figure->variation->length;

  return n_moves > 0 ? figure->variation->moves[n_moves - 1] : SF_NO_MOVE;
}

/* How many counters the last move took from the end of `heap`, unless that was a stack. */
static guint64
count_just_taken (const SfBoardFigure *figure, gsize heap)
{
  SfMove last = get_last_move (figure);

  if (last.at != heap || last.offset > 0 ||
      is_stack (sf_heaps_get (figure->state, heap) + last.width))
    return 0;
  return last.width;
}

static double
measure_shown_heap (const SfBoardFigure *figure, gsize heap)
{
  return measure_heap (sf_heaps_get (figure->state, heap) + count_just_taken (figure, heap));
}

/* Looks at a sample of many heaps, and a wider one than those is squeezed. */
static double
measure_heaps (const SfBoardFigure *figure)
{
  const SfPosition *position = figure->problem.position;
  gsize count = sf_heaps_count (figure->state);
  double widest =
      count > 0 ? measure_shown_heap (figure, get_last_move (figure).at) : measure_heap (4);

  for (gsize heap = 0; heap < count; heap += count / SAMPLES + 1) {
    widest = MAX (widest, measure_shown_heap (figure, heap));
    if (heap < position->length)
      widest = MAX (widest, MIN (measure_heap (sf_heaps_get_cell (position, heap)),
                                 measure_heap (STEADY_SIZE)));
  }
  return widest;
}

static double
measure_index (const SfBoardFigure *figure)
{
  gsize count = sf_heaps_count (figure->state);

  return count > FEW_HEAPS ? DIGIT_WIDTH * (double) (strlen (sf_number ((gint64) count).text) + 1)
                           : 0;
}

/* All that stands to the left of the counters. */
static double
measure_margin (const SfBoardFigure *figure)
{
  return measure_index (figure) + SIZE_COLUMN + (figure->can_add ? 2 * BUTTON_COLUMN : 0);
}

static gboolean
has_heading (const SfBoardFigure *figure)
{
  return !figure->playing && !figure->is_record && figure->variation->length > 0;
}

static void
lay_out (SfBoardFigure *figure)
{
  double label_room = measure_index (figure) > 0 ? CROWDED_LABEL_ROOM : LABEL_ROOM;

  sf_board_figure_fit (
      figure,
      &(SfGridSpec){
          .cells = { 0, sf_heaps_count (figure->state) },
          .tile = { measure_margin (figure) + measure_heaps (figure), COUNTER },
          .gap = 8,
          .min_zoom = 0.48,
          .max_zoom = figure->playing ? MAX (1.7, figure->room.height / 340) : 3,
          .column = TRUE,
          .heading = has_heading (figure) ? SF_BOARD_HEADING : 0,
          .aside = figure->bare || figure->is_record ? 0 : MIN (label_room, figure->room.width / 4),
      });
}

static SfRect
locate_part (const SfBoardFigure *figure, SfPlace place)
{
  SfRect tile = sf_grid_get_tile (&figure->grid, place.cell);
  double zoom = figure->grid.zoom;
  double margin = measure_margin (figure) * zoom;
  double buttons = figure->can_add ? BUTTON_COLUMN * zoom : 0;
  SfRect size = { tile.x + measure_index (figure) * zoom + buttons, tile.y, SIZE_COLUMN * zoom - 6,
                  tile.height };
  guint count = sf_state_count_parts (figure->state, place.cell);
  double pitch = MIN (PITCH * zoom, (tile.width - margin) / MAX (count, 1));

  if (place.part == FEWER || place.part == MORE)
    return (SfRect){ place.part == FEWER ? size.x - buttons : size.x + size.width, tile.y, buttons,
                     tile.height };
  if (place.part < 1 || place.part > count)
    return size;
  return sf_rect_around (
      (SfPoint){ tile.x + margin + ((double) place.part - 0.5) * pitch, sf_rect_centre (tile).y },
      pitch * COUNTER / PITCH, pitch * COUNTER / PITCH);
}

static SfPhrase
describe (const SfBoardFigure *figure, SfPlace place)
{
  guint64 size = sf_heaps_get (figure->state, place.cell);

  if (measure_index (figure) <= 0)
    /* Translators: the first %s is an ordinal, such as "2nd". */
    return sf_phrase (
        ngettext ("The %s heap has %s counter.", "The %s heap has %s counters.", size),
        sf_number_ordinal (place.cell + 1).text, sf_number_grouped (size).text);
  return sf_phrase (ngettext ("Heap #%s has %s counter.", "Heap #%s has %s counters.", size),
                    sf_number ((gint64) place.cell).text, sf_number_grouped (size).text);
}

static double
round_counter (SfRect box, SfPlayer player)
{
  return box.height * (player == SF_PLAYER_TWO ? 0.14 : 0.5);
}

static void
draw_counter (SfRect box, SfPlayer player, SfScene *scene)
{
  sf_scene_add_box (
      scene, box, round_counter (box, player),
      (SfPen){ sf_player_fill (player), sf_player_ink (player), 1 + box.height / 45 });
}

static void
draw_stack (SfRect room, SfPlayer player, SfScene *scene)
{
  double thickness = room.height / 4;

  for (guint i = 0; i < 4; i++)
    sf_scene_add_box (
        scene,
        (SfRect){ sf_rect_centre (room).x - room.height * (i % 2 ? 0.46 : 0.54),
                  room.y + i * thickness, room.height, thickness },
        thickness, (SfPen){ sf_player_fill (player), sf_player_ink (player), 1 + thickness / 20 });
}

/* The move to show at a heap, if any. */
static SfMove
find_shown_move (const SfBoardFigure *figure, gsize heap)
{
  SfMove move = !sf_move_is_none (figure->preview) && figure->preview.at == heap ? figure->preview
                                                                                 : figure->best;

  return move.at == heap && figure->state->logic->is_legal (figure->state, move) ? move
                                                                                 : SF_NO_MOVE;
}

/* A move and its mirror image are one move, and it is shown where the player points. */
static guint64
count_before (const SfBoardFigure *figure, guint64 size, SfMove move)
{
  guint64 before = sf_heaps_count_before (size, move);
  guint64 mirrored = size - move.width - before;
  guint64 pointed = (guint64) figure->focus.part - 1;

  if (figure->playing && sf_move_equal (move, figure->preview) && pointed != before &&
      pointed >= mirrored && pointed < mirrored + MAX (move.width, 1))
    return mirrored;
  return before;
}

static void
draw_counters (const SfBoardFigure *figure, gsize heap, SfMove move, SfScene *scene)
{
  guint64 size = sf_heaps_get (figure->state, heap);
  guint64 before = count_before (figure, size, move);
  SfPlayer mover = sf_board_figure_get_mover (figure);
  Counter first = figure->playing
                      ? trace_back (figure->variation, figure->variation->length, (Counter){ heap })
                      : (Counter){ heap };

  for (guint64 i = 0; i < size; i++) {
    SfPlace place = { heap, (gint64) i + 1 };
    SfRect box = locate_part (figure, place);
    SfRect room = sf_rect_grow (box, box.width * (PITCH / COUNTER - 1) / 2 + 0.5);
    double gap = room.x - SPLIT_GAP * box.width / 2;
    const SfHint *hint = sf_board_figure_find_hint (figure, place);

    if (i < before && move.width == 0 && move.offset > 0)
      box.x -= SPLIT_GAP * box.width;
    sf_scene_begin_item (scene, name_counter ((Counter){ first.heap, first.index + i }));
    draw_counter (box, i >= before && i < before + move.width ? mover : SF_PLAYER_NONE, scene);
    sf_scene_begin_item (scene, SF_NO_ITEM);
    sf_scene_add_hit (scene, (SfHit){ SF_HIT_ITEM, (gint64) heap, place.part, room });

    if (hint && hint->best)
      sf_scene_add_box (scene, sf_rect_grow (box, -box.width / 3), box.width,
                        (SfPen){ SF_INK_GOOD });
    if (hint)
      sf_board_figure_explain_hint (figure, hint, box, scene);
    if (i == before && move.width == 0 && move.offset > 0)
      sf_scene_add_line (scene, (SfPoint){ gap, room.y }, (SfPoint){ gap, room.y + room.height },
                         (SfPen){ .stroke = sf_player_ink (mover), .width = 3 });
  }
}

/* The outlines of taken counters stay for one turn, so that nobody has to remember the heaps to see
 * the move. */
static void
draw_just_taken (const SfBoardFigure *figure, gsize heap, SfPoint start, SfScene *scene)
{
  SfPlayer taker = sf_player_at_turn (figure->variation->length + 1);
  guint64 size = sf_heaps_get (figure->state, heap);
  double zoom = figure->grid.zoom;

  for (guint64 i = size; i < size + count_just_taken (figure, heap); i++) {
    SfRect box = sf_rect_around ((SfPoint){ start.x + ((double) i + 0.5) * PITCH * zoom, start.y },
                                 0.7 * COUNTER * zoom, 0.7 * COUNTER * zoom);

    sf_scene_add_box (scene, box, round_counter (box, taker),
                      (SfPen){ .stroke = sf_player_ink (taker), .width = 1.2, .dashed = TRUE });
    sf_scene_explain (scene, box, _ ("Player %d has just taken this counter."), taker + 1);
  }
}

/* Widths are estimated on the wide side, and the painter squeezes what is left over. */
static gboolean
fits (const char *text, SfFont font)
{
  return sf_text_width (text, font) * 0.8 <= font.max_width;
}

static void
draw_move_label (const SfBoardFigure *figure, SfMove move, SfPoint at, double room, SfScene *scene)
{
  SfPlayer mover = sf_board_figure_get_mover (figure);
  SfPhrase offer = sf_heaps_controls.offer (figure->state, move);
  double size = (SF_TEXT_SMALL + 1) * figure->grid.text_zoom;
  SfFont font = { sf_player_ink (mover), size, TRUE, .align = SF_ALIGN_LEFT, .max_width = room };
  SfRect box = { at.x, at.y - size, MIN (sf_text_width (offer.text, font), room), 2 * size };
  gboolean wins = sf_move_equal (move, figure->best);
  /* Translators: %s is a move, such as "Take 2, leaving 3". */
  SfPhrase whole = sf_phrase (wins ? _ ("A winning move: %s") : _ ("Trying: %s"), offer.text);

  if (!wins && (figure->playing || !fits (whole.text, font))) {
    sf_scene_add_text (scene, at, offer.text, font);
  } else if (fits (whole.text, font)) {
    sf_scene_add_text (scene, at, whole.text, font);
  } else if (fits (offer.text, font) && figure->grid.tile.height > 2 * size) {
    sf_scene_add_text (scene, (SfPoint){ at.x, at.y - size * 0.6 }, _ ("A winning move:"), font);
    sf_scene_add_text (scene, (SfPoint){ at.x, at.y + size * 0.6 }, offer.text, font);
  } else {
    sf_scene_add_text (scene, at, _ ("A winning move"), font);
  }
  sf_scene_explain (scene, box,
                    wins ? _ ("Player %d wins by this move, whatever the opponent does.")
                         : _ ("Player %d is trying this move."),
                    mover + 1);
}

/* They show on the heap that the pointer or the cursor is at. */
static void
draw_buttons (const SfBoardFigure *figure, gsize heap, SfScene *scene)
{
  for (gint64 part = MORE; part <= FEWER; part++) {
    SfRect box = locate_part (figure, (SfPlace){ heap, part });

    if ((figure->has_pointer || figure->has_cursor) && figure->focus.cell == heap)
      sf_board_draw_button (scene, sf_rect_centre (box), MAX (box.width - 2, 13), part == MORE);
    sf_scene_add_hit (scene, (SfHit){ SF_HIT_ITEM, (gint64) heap, part, box });
    sf_scene_explain (scene, box, "%s",
                      part == MORE                             ? _ ("Add a counter")
                      : sf_heaps_get (figure->state, heap) > 0 ? _ ("Remove a counter")
                                                               : _ ("Remove this heap"));
  }
}

static void
draw_heap (const SfBoardFigure *figure, gsize heap, SfScene *scene)
{
  const SfGrid *grid = &figure->grid;
  guint64 size = sf_heaps_get (figure->state, heap);
  SfMove move = find_shown_move (figure, heap);
  SfRect tile = sf_grid_get_tile (grid, heap);
  SfRect label = locate_part (figure, (SfPlace){ heap });
  SfPoint start = { tile.x + measure_margin (figure) * grid->zoom, sf_rect_centre (tile).y };
  guint64 shown = size + count_just_taken (figure, heap);
  double end = MIN (start.x + measure_heap (shown) * grid->zoom, tile.x + tile.width);
  SfRect row = sf_rect_grow ((SfRect){ tile.x, tile.y, end - tile.x, tile.height }, 3 * grid->zoom);
  SfFont font = { SF_INK_TEXT, MAX (20 * grid->zoom, 13), TRUE };

  if (heap >= figure->selected.start && heap - figure->selected.start < figure->selected.length)
    sf_scene_add_box (scene, row, 8, (SfPen){ SF_INK_HIGHLIGHT });
  sf_scene_add_hit (scene, (SfHit){ SF_HIT_ITEM, (gint64) heap, .box = row });
  if (!figure->playing && sf_scene_is_asked_about (scene, row))
    sf_scene_explain (scene, row, "%s", describe (figure, (SfPlace){ heap }).text);
  else if (is_stack (size))
    sf_scene_explain (scene, row, "%s",
                      _ ("Too many counters to show. Click the heap to type a move."));

  if (measure_index (figure) > 0)
    sf_scene_add_text (scene, (SfPoint){ tile.x, start.y },
                       sf_phrase ("#%s", sf_number ((gint64) heap).text).text,
                       (SfFont){ SF_INK_DIM, font.size * 0.8, .align = SF_ALIGN_LEFT,
                                 .max_width = measure_index (figure) * grid->zoom });
  if (figure->can_add)
    draw_buttons (figure, heap, scene);

  if (is_stack (size)) {
    font.align = SF_ALIGN_LEFT;
    font.max_width = end - start.x;
    draw_stack (label, sf_move_is_none (move) ? SF_PLAYER_NONE : sf_board_figure_get_mover (figure),
                scene);
  } else {
    draw_just_taken (figure, heap, start, scene);
    draw_counters (figure, heap, move, scene);
  }
  sf_scene_add_text (scene, is_stack (size) ? start : sf_rect_centre (label),
                     sf_number_grouped (size).text, font);
  if (shown == 0)
    sf_scene_add_text (scene, start, C_ ("heap", "empty"),
                       (SfFont){ SF_INK_DIM, font.size * 0.85, .align = SF_ALIGN_LEFT });

  if (!sf_move_is_none (move))
    draw_move_label (figure, move, (SfPoint){ end + 8, start.y },
                     (heap % grid->per_row == grid->per_row - 1 ? figure->room.width
                                                                : tile.x + grid->pitch.width) -
                         end - 14,
                     scene);
}

static double
measure_piece (const SfBoardFigure *figure, SfMove move)
{
  return move.width > MOST_ON_A_TRAY
             ? 0.6 + 0.32 * (double) strlen (sf_number_grouped (move.width).text)
             : 1;
}

static guint64
count_pieces (SfMove move)
{
  return move.width > MOST_ON_A_TRAY ? 1 : move.width;
}

/* The first counter that the move at `turn` takes. Unless that splits, it takes the last ones, so
 * the size of its heap has to be traced back too. */
static Counter
find_taken (const SfBoardFigure *figure, guint turn)
{
  const SfMove *moves = figure->variation->moves;
  gsize heap = moves[turn].at;
  guint64 gone = moves[turn].width;
  guint64 size = 0;

  for (guint i = turn; i-- > 0 && size == 0;) {
    if (moves[i].offset > 0 && heap == moves[i].at)
      size = moves[i].offset;
    else if (moves[i].offset > 0 && heap > moves[i].at)
      gone += heap-- == (gsize) moves[i].at + 1 ? moves[i].offset + moves[i].width : 0;
    else if (heap == moves[i].at)
      gone += moves[i].width;
  }
  if (size == 0)
    size = sf_heaps_get_cell (figure->problem.position, heap);
  return trace_back (
      figure->variation, turn,
      (Counter){ moves[turn].at, moves[turn].offset > 0 ? moves[turn].offset : size - gone });
}

static void
draw_piece (const SfBoardFigure *figure, guint turn, guint64 index, SfRect box, SfScene *scene)
{
  SfMove move = figure->variation->moves[turn];
  Counter first = find_taken (figure, turn);

  sf_scene_begin_item (scene, name_counter ((Counter){ first.heap, first.index + index }));
  if (turn + 1 == figure->variation->length)
    sf_scene_set_entrance (scene, SF_ENTRANCE_SLIDE,
                           sf_rect_centre (locate_part (figure, (SfPlace){ move.at })),
                           sf_rect_centre (box));
  draw_counter (box, sf_player_at_turn (turn), scene);
  if (move.width > MOST_ON_A_TRAY)
    sf_scene_add_text (scene, sf_rect_centre (box), sf_number_grouped (move.width).text,
                       (SfFont){ SF_INK_TEXT, box.height / 2, TRUE, .max_width = box.width - 6 });
}

static void
draw_heading (const SfBoardFigure *figure, SfScene *scene)
{
  const SfVariation *made = figure->variation;
  SfPhrase text = sf_board_figure_tell_progress (figure);

  if (made->moves[made->length - 1].width > 0)
    text = sf_phrase ("%s %s", text.text, _ ("Dashed: just taken."));
  sf_board_figure_draw_heading (figure, text.text, scene);
}

static void
draw (const SfBoardFigure *figure, SfScene *scene)
{
  static const SfTrayStyle tray_style = { measure_piece, count_pieces, draw_piece, 0.62 };
  SfSpan shown = sf_grid_find_cells (&figure->grid, scene->view);

  if (has_heading (figure))
    draw_heading (figure, scene);
  for (gsize heap = shown.start; heap < shown.start + shown.length; heap++)
    draw_heap (figure, heap, scene);
  sf_board_draw_trays (figure, &tray_style, scene);
}

/* After some moves, an edit goes to the heap of the position that the heap on show comes from. */
static SfBoardEdit
edit (const SfState *state, const SfVariation *variation, SfPlace place, SfBoardVerb verb,
      gunichar typed)
{
  const SfPosition *position = state->problem.position;
  gsize heap = trace_back (variation, variation->length, (Counter){ place.cell }).heap;
  gboolean exists = heap < position->length;
  gint64 size = exists ? sf_position_get_cell (position, heap) : 0;
  gboolean clicked = verb == SF_BOARD_CLICK || verb == SF_BOARD_CHANGE;

  if (verb == SF_BOARD_INSERT || (clicked && !exists))
    return (SfBoardEdit){ { heap, 0, 1, 1 } };
  if (typed == '+' || (clicked && place.part == MORE))
    return (SfBoardEdit){ { heap, 1, 1, size + 1 } };
  if (verb == SF_BOARD_REMOVE)
    return (SfBoardEdit){ { heap, exists } };
  if (typed == '-' || (clicked && place.part == FEWER))
    return (SfBoardEdit){ { heap, exists && (size > 0 || clicked), size > 0, size - 1 } };
  if (verb == SF_BOARD_CHANGE || g_unichar_isdigit (typed))
    return (SfBoardEdit){ { heap, 1, 1, size }, _ ("Size of the heap"), { 0, SF_HEAPS_MAX_SIZE } };
  return (SfBoardEdit){ 0 };
}

const SfBoard sf_heaps_board = {
  .lay_out = lay_out,
  .draw = draw,
  .locate_part = locate_part,
  .describe = describe,
  .edit = edit,
  .controls = &sf_heaps_controls,
};
