#include "scene/sf-board-figure.h"

#include "base/sf-number.h"
#include "scene/sf-node.h"

#include <glib/gi18n.h>
#include <math.h>

#define STATUS_HEIGHT 84.0
#define TOP_MARGIN 5.0
/* On paper, of a board that holds a sentence. */
#define SENTENCE_WIDTH 400.0
#define LEAST_ROOM 20.0

static const SfBoard *
get_board (const SfBoardFigure *self)
{
  return self->problem.position->game->board;
}

double
sf_board_figure_get_tray_height (const SfBoardFigure *self)
{
  return self->playing ? CLAMP (self->room.height * 0.1, 26, 84) : 0;
}

double
sf_board_figure_get_head (const SfBoardFigure *self)
{
  if (self->playing)
    return sf_board_figure_get_tray_height (self) + STATUS_HEIGHT;
  return self->room.height > 0 ? TOP_MARGIN : 0;
}

SfRect
sf_board_figure_get_status_area (const SfBoardFigure *self)
{
  return (SfRect){ 0, self->grid.bounds.y - STATUS_HEIGHT, self->room.width, STATUS_HEIGHT };
}

SfPlayer
sf_board_figure_get_mover (const SfBoardFigure *self)
{
  return sf_player_at_turn (self->variation->length);
}

void
sf_board_figure_fit (SfBoardFigure *self, const SfGridSpec *spec)
{
  SfRect room = { 0, sf_board_figure_get_head (self), self->room.width };
  SfGridSpec legible = *spec;

  legible.min_zoom = MAX (spec->min_zoom, self->least_zoom);
  if (self->room.height > 0)
    room.height =
        MAX (self->room.height - room.y - sf_board_figure_get_tray_height (self), LEAST_ROOM);
  self->grid = sf_grid_fit (&legible, room, self->can_add);
}

SfSize
sf_board_figure_measure (SfBoardFigure *self, SfSize room)
{
  SfRect bounds;

  if (!self->variation)
    self->variation = sf_variation_empty ();
  if (!self->state)
    self->state = sf_state_new (&self->problem, self->variation);
  if (self->variation->length == 0 && self->solution && self->solution->n_best_moves > 0)
    self->best = self->solution->best_moves[0];
  self->room = room;
  get_board (self)->lay_out (self);

  bounds = self->grid.bounds;
  if (room.height <= 0) {
    self->room.width = bounds.x + bounds.width + SF_GRID_MARGIN;
    if (self->grid.cells.length == 0 || self->grid.heading > 0)
      self->room.width = MAX (self->room.width, MIN (SENTENCE_WIDTH, room.width));
  }
  return (SfSize){ self->room.width,
                   MAX (bounds.y + bounds.height + sf_board_figure_get_tray_height (self),
                        room.height) };
}

void
sf_board_figure_clear (SfBoardFigure *self)
{
  if (!self->borrows_state)
    g_clear_pointer (&self->state, sf_state_free);
}

SfRect
sf_board_figure_crop (const SfBoardFigure *self, SfSize whole, double height)
{
  const SfGrid *grid = &self->grid;
  gsize n_rows = MAX ((gsize) MAX ((height - grid->origin.y) / grid->pitch.height, 0), 1);
  gsize first;

  if (n_rows >= grid->n_rows || height >= whole.height)
    return (SfRect){ 0, 0, whole.width, whole.height };

  first = MIN (sf_grid_get_row (grid, self->selected.start), grid->n_rows - n_rows);
  height = (double) n_rows * grid->pitch.height;
  if (first == 0)
    return (SfRect){ 0, 0, whole.width, grid->origin.y + height };
  return (SfRect){ 0, grid->origin.y + (double) first * grid->pitch.height, whole.width, height };
}

static gsize
get_end (const SfBoardFigure *self)
{
  return self->grid.cells.start + self->grid.cells.length;
}

SfRect
sf_board_figure_locate (const SfBoardFigure *self, SfPlace place)
{
  if (get_board (self)->locate_part)
    return get_board (self)->locate_part (self, place);
  return sf_grid_get_tile (&self->grid, place.cell);
}

/* Only in a match are the parts of a cell stops of their own. */
static gint64
count_parts (const SfBoardFigure *self, gint64 cell)
{
  return self->playing ? sf_state_count_parts (self->state, (gsize) cell) : 0;
}

SfPlace
sf_board_figure_step (const SfBoardFigure *self, SfPlace from, int right, int down)
{
  gint64 first = (gint64) self->grid.cells.start;
  gint64 last = MAX ((gint64) get_end (self) - (self->can_add ? 0 : 1), first);
  gint64 cell = CLAMP ((gint64) from.cell, first, last);
  gint64 part = MIN (MAX (from.part, 1), count_parts (self, cell)) + right;

  if (self->grid.radius > 0) {
    cell = (cell + right + down + last + 1) % (last + 1);
  } else if (down != 0 && self->grid.n_rows > 1) {
    gint64 row = (gint64) sf_grid_get_row (&self->grid, (gsize) cell) + down;

    if (row >= 0 && row < (gint64) self->grid.n_rows)
      cell = MIN (cell + down * (gint64) self->grid.per_row, last);
  } else if ((part < 1 || part > count_parts (self, cell)) && right != 0 && cell + right >= first &&
             cell + right <= last) {
    cell += right;
    part = right > 0 ? 1 : G_MAXINT64;
  }
  return (SfPlace){ (gsize) cell, MIN (MAX (part, 1), count_parts (self, cell)) };
}

SfPhrase
sf_board_figure_describe (const SfBoardFigure *self, SfPlace place)
{
  if (place.cell < get_end (self))
    return get_board (self)->describe (self, place);
  return sf_phrase ("%s", self->can_add ? _ ("Press Enter to add a cell.") : "");
}

GArray *
sf_board_figure_list_moves (const SfBoardFigure *self, SfRect view)
{
  SfSpan cells = sf_grid_find_cells (&self->grid, view);
  GArray *moves = sf_moves_new ();
  guint kept = 0;

  for (gsize cell = cells.start; cell < cells.start + cells.length; cell++) {
    for (gint64 part = sf_state_count_parts (self->state, cell); part >= 0; part--) {
      SfMeaning meaning = sf_state_interpret (self->state, &(SfGesture){ { cell, part } });

      g_array_append_vals (moves, meaning.moves, meaning.n_moves);
    }
  }

  g_array_sort (moves, sf_move_compare);
  for (guint i = 0; i < moves->len; i++) {
    SfMove move = g_array_index (moves, SfMove, i);

    if (kept == 0 || !sf_move_equal (move, g_array_index (moves, SfMove, kept - 1)))
      g_array_index (moves, SfMove, kept++) = move;
  }
  return g_array_set_size (moves, kept);
}

const SfHint *
sf_board_figure_find_hint (const SfBoardFigure *self, SfPlace place)
{
  SfMeaning meaning;
  const SfHint *found = NULL;

  if (self->n_hints == 0)
    return NULL;

  meaning = sf_state_interpret (self->state, &(SfGesture){ place });
  for (const SfHint *hint = self->hints; hint < self->hints + self->n_hints; hint++) {
    for (guint i = 0; i < meaning.n_moves; i++) {
      if (sf_move_equal (hint->move, meaning.moves[i]) && (!found || hint->value > found->value))
        found = hint;
    }
  }
  return found;
}

void
sf_board_figure_explain_hint (const SfBoardFigure *self, const SfHint *hint, SfRect box,
                              SfScene *scene)
{
  g_autofree char *outcome = NULL;

  if (!sf_scene_is_asked_about (scene, box))
    return;

  outcome = sf_outcome_describe (self->state->game,
                                 sf_value_for (sf_board_figure_get_mover (self), hint->value));
  /* Translators: a move such as "Take 2 stones: −7", and a result such as "Player 1 wins by 3". */
  sf_scene_explain (scene, box, _ ("%s\nWith perfect play after that: %s."),
                    get_board (self)->controls->offer (self->state, hint->move).text, outcome);
}

void
sf_board_draw_button (SfScene *scene, SfPoint centre, double size, gboolean plus)
{
  sf_scene_add_box (scene, sf_rect_around (centre, size, size), size,
                    (SfPen){ .stroke = SF_INK_EDGE, .width = 1.2, .dashed = TRUE });
  sf_scene_add_sign (scene, centre, size * 0.4, plus,
                     (SfPen){ .stroke = SF_INK_DIM, .width = 1.5 });
}

static void
draw_add_button (const SfBoardFigure *self, SfScene *scene)
{
  SfRect box = sf_board_figure_locate (self, (SfPlace){ get_end (self) });
  double size = MAX (MIN (26 * self->grid.text_zoom, MIN (box.width, box.height) - 2), 16);
  SfRect button = sf_rect_around (sf_rect_centre (box), size + 10, size + 10);
  gboolean beside = self->grid.column;

  if (!sf_scene_shows (scene, button))
    return;

  sf_board_draw_button (scene, sf_rect_centre (box), size, TRUE);
  if (self->problem.position->length > 0)
    /* Translators: beside the button that adds a stone, a symbol or a heap. Keep it short. */
    sf_scene_add_text (scene,
                       beside ? (SfPoint){ button.x + button.width, sf_rect_centre (box).y }
                              : (SfPoint){ sf_rect_centre (box).x, button.y + button.height + 2 },
                       _ ("add"),
                       (SfFont){ SF_INK_DIM, SF_TEXT_SMALL,
                                 .align = beside ? SF_ALIGN_LEFT : SF_ALIGN_CENTER,
                                 .max_width = 2 * size });
  sf_scene_add_hit (scene, (SfHit){ SF_HIT_ADD, (gint64) get_end (self), .box = button });
  sf_scene_explain (scene, button, "%s", _ ("Add one more"));
}

void
sf_board_figure_draw (const SfBoardFigure *self, SfScene *scene)
{
  if (self->problem.position->length == 0) {
    SfRect box = sf_board_figure_locate (self, (SfPlace){ 0 });

    sf_scene_add_text (scene,
                       (SfPoint){ self->can_add ? box.x + box.width : self->room.width / 2,
                                  sf_rect_centre (box).y },
                       _ ("The position is empty."),
                       (SfFont){ SF_INK_DIM, SF_TEXT_NORMAL,
                                 .align = self->can_add ? SF_ALIGN_LEFT : SF_ALIGN_CENTER });
  }

  get_board (self)->draw (self, scene);
  sf_scene_begin_item (scene, SF_NO_ITEM);
  if (self->can_add)
    draw_add_button (self, scene);
  if (self->has_cursor && (self->can_add || self->grid.cells.length > 0))
    sf_node_draw_focus (scene, sf_board_figure_locate (self, self->focus));
}

SfPhrase
sf_board_figure_tell_progress (const SfBoardFigure *self)
{
  guint n_moves = self->variation->length;

  return sf_phrase (ngettext ("Looking %s move ahead, where it is Player %d’s turn.",
                              "Looking %s moves ahead, where it is Player %d’s turn.", n_moves),
                    sf_number_grouped (n_moves).text, sf_board_figure_get_mover (self) + 1);
}

void
sf_board_figure_draw_heading (const SfBoardFigure *self, const char *text, SfScene *scene)
{
  const SfGrid *grid = &self->grid;
  gboolean on_paper = self->room.height <= 0;

  sf_scene_add_text (scene,
                     (SfPoint){ on_paper ? SF_GRID_MARGIN : self->room.width / 2,
                                grid->bounds.y + grid->heading / 2 },
                     text,
                     (SfFont){ SF_INK_DIM, (SF_TEXT_SMALL + 1) * grid->text_zoom,
                               .align = on_paper ? SF_ALIGN_LEFT : SF_ALIGN_CENTER,
                               .max_width = self->room.width - 2 * SF_GRID_MARGIN });
}
