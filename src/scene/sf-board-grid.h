#pragma once

/* Where the tiles of a board stand: in rows that wrap, or in a ring. They grow to fill their room.
 */

#include "scene/sf-scene.h"

#define SF_GRID_MARGIN 10.0

/* What a game wants, at a zoom of 1. */
typedef struct {
  SfSpan cells;
  SfSize tile;
  double gap;
  double min_zoom; /* below this, the grid scrolls */
  double max_zoom;
  gboolean column; /* the tiles stand under each other for as long as they fit */
  gboolean ring;   /* they stand in a ring for as long as they fit; they are square */

  /* Room for labels, which grow more slowly than the tiles. */
  double heading; /* once, over the whole grid */
  double above;
  double below;
  double aside; /* to the right of each tile */
} SfGridSpec;

typedef struct {
  SfSpan cells; /* the button that adds a cell may follow them */
  gsize per_row;
  gsize n_rows;
  double zoom;
  double text_zoom;
  SfSize tile;
  SfSize pitch;
  double heading; /* its height */
  double above;   /* from the top of a row to its tiles */
  SfRect bounds;  /* of all of it, with its labels */
  SfPoint origin; /* of the first row; in a ring, its centre */
  double radius;  /* 0 unless it is a ring */
  gboolean column;
} SfGrid;

/* Centres the grid in `room`, beyond whose foot it may reach. A room without height is as high and
 * no wider than it takes. */
SfGrid sf_grid_fit (const SfGridSpec *spec, SfRect room, gboolean has_button);

SfRect sf_grid_get_tile (const SfGrid *self, gsize cell);
gsize sf_grid_get_row (const SfGrid *self, gsize cell);
/* The cells of the rows that reach into `view`. */
SfSpan sf_grid_find_cells (const SfGrid *self, SfRect view);
/* In a ring: the point at this distance from the centre, towards a cell or between two. */
SfPoint sf_grid_get_ring_point (const SfGrid *self, double cell, double distance);
