#include "scene/sf-board-grid.h"

#include <math.h>

#define ZOOM_STEP 0.97
/* One line reads better than several, so tiles shrink this far before they wrap, though to no less
 * than this share of the size that wrapping would give them. */
#define LEAST_LINE_ZOOM 0.68
#define LEAST_LINE_SHARE 0.52
/* To save it from scrolling, a line shrinks to this share of the least zoom. */
#define LAST_RESORT 0.75
#define ROW_MULTIPLE 5
/* The height of a row that holds only the button, in those of the others. */
#define BUTTON_ROW 0.6

/* Upright squares on a circle touch at their corners unless they stand √2 sides apart. */
#define RING_SPACING 1.44
#define LEAST_RING_TILE 13.0
#define LEAST_RING_RADIUS 44.0
#define RING_LABEL_WIDTH 84.0
#define RING_LABEL_HEIGHT 27.0
#define HIGHEST_FREE_RING 560.0

static SfGrid
start_grid (const SfGridSpec *spec, double zoom)
{
  double text_zoom = MAX ((1 + zoom) / 2, 1);

  return (SfGrid){
    .cells = spec->cells,
    .zoom = zoom,
    .text_zoom = text_zoom,
    .tile = { spec->tile.width * zoom, spec->tile.height * zoom },
    .pitch = { (spec->tile.width + spec->gap) * zoom + spec->aside * text_zoom,
               (spec->tile.height + spec->gap) * zoom + (spec->above + spec->below) * text_zoom },
    .above = spec->above * text_zoom + spec->gap * zoom / 2,
    .heading = spec->heading * text_zoom,
  };
}

static SfGrid
make_rows (const SfGridSpec *spec, double zoom, gsize n_tiles, gsize per_row)
{
  SfGrid grid = start_grid (spec, zoom);

  grid.per_row = CLAMP (per_row, 1, n_tiles);
  grid.n_rows = (n_tiles + grid.per_row - 1) / grid.per_row;
  grid.origin = (SfPoint){ spec->gap * zoom / 2, grid.heading };
  grid.bounds = (SfRect){ 0, 0, (double) grid.per_row * grid.pitch.width,
                          grid.origin.y + (double) grid.n_rows * grid.pitch.height };
  if (grid.n_rows > 1 && (grid.n_rows - 1) * grid.per_row == spec->cells.length)
    grid.bounds.height -= grid.pitch.height - grid.above - BUTTON_ROW * grid.tile.height;
  return grid;
}

/* Rows of a round length make an index easy to find. */
static SfGrid
wrap (const SfGridSpec *spec, double zoom, gsize n_tiles, double width)
{
  gsize per_row = (gsize) (MAX (width, 0) / start_grid (spec, zoom).pitch.width);

  if (per_row < n_tiles && per_row > 2 * ROW_MULTIPLE)
    per_row -= per_row % ROW_MULTIPLE;
  return make_rows (spec, zoom, n_tiles, per_row);
}

static SfGrid
make_ring (const SfGridSpec *spec, double zoom)
{
  SfGrid grid = start_grid (spec, zoom);
  double chord = grid.tile.width * RING_SPACING;
  double reach;

  grid.per_row = spec->cells.length;
  grid.n_rows = 1;
  grid.radius = MAX (chord / 2 / sin (G_PI / (double) spec->cells.length),
                     LEAST_RING_RADIUS * grid.text_zoom);
  reach = grid.radius + chord / 2;
  grid.origin = (SfPoint){ reach + (spec->below > 0 ? RING_LABEL_WIDTH * grid.text_zoom : 0),
                           reach + (spec->below > 0 ? RING_LABEL_HEIGHT * grid.text_zoom : 0) };
  grid.bounds = (SfRect){ 0, 0, 2 * grid.origin.x, 2 * grid.origin.y };
  grid.origin.y += grid.heading;
  grid.bounds.height += grid.heading;
  grid.pitch.height = grid.bounds.height;
  return grid;
}

static gboolean
fits (const SfGrid *grid, SfSize room)
{
  return grid->bounds.width <= room.width &&
         (room.height <= 0 || grid->bounds.height <= room.height);
}

/* It scrolls at the least zoom, or at less where even one tile would be too wide. */
static SfGrid
wrap_to_fit (const SfGridSpec *spec, SfSize room, gsize n_tiles)
{
  double zoom = room.height > 0 ? spec->max_zoom : LEAST_LINE_ZOOM;
  SfGrid grid;

  do {
    grid = wrap (spec, zoom, n_tiles, room.width);
    zoom *= ZOOM_STEP;
  } while (!fits (&grid, room) && zoom > spec->min_zoom / (grid.bounds.width > room.width ? 4 : 1));
  return grid;
}

static SfGrid
choose (const SfGridSpec *spec, SfSize room, gsize n_tiles)
{
  double largest = room.height > 0 ? spec->max_zoom : 1;
  SfSize ring_room = { room.width, room.height > 0 ? room.height : HIGHEST_FREE_RING };
  gboolean lines_up = !spec->column || room.height > 0 || n_tiles <= 2 * ROW_MULTIPLE;
  SfGrid wrapped = wrap_to_fit (spec, room, n_tiles);
  double least =
      MAX (spec->column ? spec->min_zoom : LEAST_LINE_ZOOM, wrapped.zoom * LEAST_LINE_SHARE);
  double zoom = room.height > 0 ? largest : LEAST_LINE_ZOOM;
  SfGrid grid;

  while (spec->ring && spec->cells.length > 2 && zoom * spec->tile.width >= LEAST_RING_TILE) {
    grid = make_ring (spec, zoom);
    if (fits (&grid, ring_room))
      return grid;
    zoom *= ZOOM_STEP;
  }

  if (!fits (&wrapped, room))
    least = spec->min_zoom * (spec->column ? 1 : LAST_RESORT);
  zoom = largest;
  while (lines_up && zoom >= least) {
    grid = make_rows (spec, zoom, n_tiles, spec->column ? 1 : n_tiles);
    if (fits (&grid, room))
      return grid;
    zoom *= ZOOM_STEP;
  }

  return wrapped;
}

SfGrid
sf_grid_fit (const SfGridSpec *spec, SfRect room, gboolean has_button)
{
  SfSize inside = { room.width - 2 * SF_GRID_MARGIN, room.height };
  SfGrid grid = choose (spec, inside, MAX (spec->cells.length + (has_button ? 1 : 0), 1));
  double spare = MAX (inside.width - grid.bounds.width, 0);

  grid.bounds.x = room.x + SF_GRID_MARGIN;
  grid.bounds.y = room.y + MAX (room.height - grid.bounds.height, 0) / 2;
  /* The room beside the last tile is mostly empty, so it is the tiles that are centred. */
  if (room.height > 0)
    grid.bounds.x += MIN ((spare + spec->aside * grid.text_zoom) / 2, spare);
  grid.column = spec->column;
  grid.origin.x += grid.bounds.x;
  grid.origin.y += grid.bounds.y;
  return grid;
}

SfPoint
sf_grid_get_ring_point (const SfGrid *self, double cell, double distance)
{
  double angle = 2 * G_PI * cell / (double) self->cells.length;

  return (SfPoint){ self->origin.x + distance * sin (angle),
                    self->origin.y - distance * cos (angle) };
}

static gsize
count_before (const SfGrid *self, gsize cell)
{
  return CLAMP (cell, self->cells.start, self->cells.start + self->cells.length) -
         self->cells.start;
}

gsize
sf_grid_get_row (const SfGrid *self, gsize cell)
{
  return MIN (count_before (self, cell) / self->per_row, self->n_rows - 1);
}

SfRect
sf_grid_get_tile (const SfGrid *self, gsize cell)
{
  gsize index = count_before (self, cell);
  SfPoint corner = { self->bounds.x + self->bounds.width - self->tile.width / 2,
                     self->bounds.y + self->bounds.height - self->tile.height };
  double top =
      self->origin.y + (double) sf_grid_get_row (self, cell) * self->pitch.height + self->above;

  if (self->radius > 0)
    return sf_rect_around (index < self->cells.length
                               ? sf_grid_get_ring_point (self, (double) index, self->radius)
                               : corner,
                           self->tile.width, self->tile.height);
  return (SfRect){ self->origin.x + (double) (index % self->per_row) * self->pitch.width, top,
                   self->tile.width,
                   MIN (self->tile.height, self->bounds.y + self->bounds.height - top) };
}

SfSpan
sf_grid_find_cells (const SfGrid *self, SfRect view)
{
  double rows = (double) self->n_rows;
  double top = CLAMP (floor ((view.y - self->origin.y) / self->pitch.height), 0, rows);
  double foot =
      CLAMP (ceil ((view.y + view.height - self->origin.y) / self->pitch.height), top, rows);
  gsize first = MIN ((gsize) top * self->per_row, self->cells.length);

  if (self->radius > 0)
    return self->cells;
  return (SfSpan){ self->cells.start + first,
                   MIN ((gsize) foot * self->per_row, self->cells.length) - first };
}
