#pragma once

#include "games/stones/sf-stones-moves.h"

typedef enum {
  SF_DP_NARROW, /* 32 bits a cell, which halves the pages to touch */
  SF_DP_WIDE,
  SF_DP_MEMO, /* wide, and remembers which cells have been stored */
} SfDpKind;

/* The greatest magnitudes, which decide the widths of columns. */
typedef struct {
  gint64 stone;
  gint64 lead;
} SfDpExtent;

/* The lead of the player to move for each span: the data of a solution. Cells start as 0. */
typedef struct {
  SfStones stones;
  gpointer cells;
  gsize n_cells;
  gboolean wide;
  guint8 *stored; /* of a memo: a bit for each cell, as every number is a possible lead */
  gint64 *peaks;  /* NULL, or the highest promise in each block of cells */

  GArray *milestones; /* SfSpan: where the main line stands at regular turns, once prepared */
  SfDpExtent *extent;
} SfDp;

/* Zeroed memory that is charged to the budget. */
gpointer sf_stones_allocate (gsize bytes, SfBudget *budget, GError **error);

/* Makes a table the data of `solution`, in place of any that it had. */
SfDp *sf_dp_attach (SfSolution *solution, SfDpKind kind, SfBudget *budget, GError **error);

/* Lets sf_dp_next_best() pass over millions of moves at once. For a table that is full. */
gboolean sf_dp_index_peaks (SfDp *self, SfBudget *budget, GError **error);
/* Goes on to the next move that keeps the lead of `span`. */
gboolean sf_dp_next_best (const SfDp *self, SfSpan span, SfTake *take);
/* Its width is 0 where the game is over. */
SfMove sf_dp_first_best (const SfDp *self, SfSpan span);
/* Fills in the value, the scores and the best moves. */
gboolean sf_dp_conclude (const SfDp *self, SfSolution *solution, SfBudget *budget, GError **error);
/* Reads every cell the first time. */
SfDpExtent sf_dp_get_extent (SfDp *self);

/* From both ends, the spans with one start lie together, by their size. */
static inline gsize
sf_dp_locate (const SfDp *self, SfSpan span)
{
  gsize start = span.start;

  if (!self->stones.ends)
    return start;
  return start * (2 * (gsize) self->stones.length + 3 - start) / 2 + sf_span_size (span);
}

static inline gint64
sf_dp_read (const SfDp *self, gsize index)
{
  return self->wide ? ((const gint64 *) self->cells)[index] : ((const gint32 *) self->cells)[index];
}

/* Returns whether the cell can hold it. */
static inline gboolean
sf_dp_write (const SfDp *self, gsize index, gint64 lead)
{
  if (self->wide) {
    ((gint64 *) self->cells)[index] = lead;
    return TRUE;
  }
  ((gint32 *) self->cells)[index] = (gint32) lead;
  return lead == (gint32) lead;
}

static inline gint64
sf_dp_get (const SfDp *self, SfSpan span)
{
  return sf_dp_read (self, sf_dp_locate (self, span));
}

static inline void
sf_dp_set (SfDp *self, SfSpan span, gint64 lead)
{
  gsize index = sf_dp_locate (self, span);

  sf_dp_write (self, index, lead);
  if (self->stored)
    self->stored[index / 8] |= 1U << index % 8;
}

static inline gboolean
sf_dp_knows (const SfDp *self, SfSpan span)
{
  gsize index = sf_dp_locate (self, span);

  return !self->stored || (self->stored[index / 8] >> index % 8 & 1);
}

/* The lead that `move` gives its player. */
static inline gint64
sf_dp_weigh (const SfDp *self, SfSpan span, SfMove move)
{
  return sf_stones_gain (&self->stones, move) - sf_dp_get (self, sf_span_after (span, move));
}
