#pragma once

/* A Nim-sum as a figure: the values in binary columns with the odd ones marked, and the same after
 * the winning move. Its one hit is that second sum. */

#include "scene/sf-scene.h"
#include "teach/sf-nim-sum.h"

typedef struct {
  SfNimSum sum; /* abridged to the rows on show */
  gboolean hide_answers;
  gboolean stacked; /* the second sum stands under the first, and not beside it */
  guint n_bits;
  double heap_width;
  double value_width; /* 0 where a value is the size of its heap */
  SfSize size;
} SfNimSumFigure;

/* Arranges `sum` so that it fits `room` at a zoom of `min_zoom` or more, as far as leaving out rows
 * helps. With no room at all, it shows every row. Returns the zoom at which it fits. */
double sf_nim_sum_figure_fit (SfNimSumFigure *self, const SfNimSum *sum, SfSize room,
                              double min_zoom);
void sf_nim_sum_figure_draw (const SfNimSumFigure *self, SfScene *scene);
