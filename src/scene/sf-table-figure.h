#pragma once

/* A table as a figure: a list, a grid or a plot. */

#include "game/sf-table.h"
#include "scene/sf-row-window.h"
#include "scene/sf-scene.h"

#define SF_TABLE_HEADER_HEIGHT 28.0
#define SF_TABLE_ROW_HEIGHT 30.0
#define SF_MAX_LIST_COLUMNS 16

/* It borrows all that it points to. */
typedef struct {
  SfTable *table;
  SfKey selected; /* SF_NO_KEY for none */
  const SfDependency *dependencies;
  guint n_dependencies;
  guint32 step; /* cells of later steps are still empty */
  gboolean hide_answers;
  gboolean has_cursor;
  gboolean is_replay; /* in motion, the values that are read travel to the selected cell */
  SfRowWindow window;

  /* Set by measuring. */
  SfSize size;
  double
      edges[SF_MAX_LIST_COLUMNS + 1]; /* of a list's columns; of a grid's or a plot's first two */
} SfTableFigure;

/* Stretches the columns to fill `room`; with a room of 0, they are as narrow as they can be. */
SfSize sf_table_figure_measure (SfTableFigure *self, SfSize room);
/* The size of the headers, which stay in place as the rest scrolls. */
SfSize sf_table_figure_get_headers (const SfTableFigure *self);
/* Lets the window follow a view that has scrolled. */
void sf_table_figure_follow (SfTableFigure *self, SfRect view);
/* For a row outside the window, only the side on which it lies is right. */
SfRect sf_table_figure_get_cell (const SfTableFigure *self, gint64 row, gint64 column);
gboolean sf_table_figure_shows_value (const SfTableFigure *self, const SfCell *cell);
void sf_table_figure_draw (const SfTableFigure *self, SfScene *scene);
