#pragma once

#include "scene/sf-table-figure.h"

/* The part of a table figure that draws the style SF_TABLE_PLOT. */

SfSize sf_plot_figure_measure (SfTableFigure *self, SfSize room);
SfRect sf_plot_figure_get_bar (const SfTableFigure *self, gint64 row);
void sf_plot_figure_draw (const SfTableFigure *self, SfScene *scene);
