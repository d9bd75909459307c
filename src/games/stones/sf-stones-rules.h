#pragma once

/* The rules of the stone game, and the shape of its table. */

#include "game/sf-logic.h"
#include "game/sf-rules.h"

enum {
  SF_STONES_RULE_TAKE,
  SF_STONES_RULE_FROM,
  SF_STONES_RULE_SCORE
};

enum {
  SF_STONES_SCORE_TAKEN,
  SF_STONES_SCORE_REST
};

enum {
  SF_STONES_FROM_FRONT,
  SF_STONES_FROM_ENDS
};

/* A problem, unpacked for inner loops. It borrows from the position and the rules. */
typedef struct {
  const gint64 *totals; /* `length` + 1 running totals, so that any sum is one subtraction */
  guint32 length;
  const SfRange *ranges;
  guint n_ranges;
  gboolean ends;
  gboolean scores_rest; /* a move scores the stones that it leaves */
  /* A move takes 1 to 2M stones, and raises M to its count. The ranges are then those of "any",
   * except in a state, which narrows them to its own M. */
  gboolean growing;
  guint32 first_m; /* 1 unless the take is growing */
} SfStones;

/* The stones from `start` up to, but not including, `end`. */
typedef struct {
  guint32 start;
  guint32 end;
} SfInterval;

/* A move takes `width` stones from `at` on. */
typedef struct {
  SfState parent;
  SfStones row;
  SfInterval left;
  guint32 m;

  /* With a growing take */
  SfRange reach;
  GArray *raises; /* the moves that raised M, to take them back; NULL before the first */
} SfStonesState;

#define SF_STONES_STATE(state) ((SfStonesState *) (state))

extern const SfLogic sf_stones_logic;
extern const SfTableShape sf_stones_shape;

/* Without a position, as a row of no stones. */
SfStones sf_stones_unpack_rules (const SfRules *rules);
SfStones sf_stones_unpack (const SfProblem *problem);

/* How many different numbers of stones may be taken from `size` stones. */
guint32 sf_stones_count_takes (const SfStones *self, guint32 size);
guint64 sf_stones_count_moves (const SfStones *self, guint32 size);
/* With a growing take: the largest M that play can bring about by stone `start`. So can all from
 * the first M up to it. */
guint32 sf_stones_get_largest_m (const SfStones *self, guint32 start);

static inline guint32
sf_interval_size (SfInterval interval)
{
  return interval.end - interval.start;
}

/* Where the take grows, the end never moves, so M stands in its place. */
static inline SfKey
sf_stones_make_key (const SfStones *self, SfInterval left, guint32 m)
{
  return (SfKey) left.start << 32 | (self->growing ? m : left.end);
}

static inline SfInterval
sf_stones_key_get_interval (const SfStones *self, SfKey key)
{
  return (SfInterval){ (guint32) (key >> 32), self->growing ? self->length : (guint32) key };
}

static inline guint32
sf_stones_key_get_m (const SfStones *self, SfKey key)
{
  return self->growing ? (guint32) key : 1;
}

static inline SfInterval
sf_interval_after (SfInterval interval, SfMove move)
{
  if (move.at == interval.start)
    return (SfInterval){ interval.start + (guint32) move.width, interval.end };
  return (SfInterval){ interval.start, move.at };
}

static inline gint64
sf_stones_sum (const SfStones *self, SfInterval interval)
{
  return self->totals[interval.end] - self->totals[interval.start];
}

static inline gint64
sf_stones_get_value (const SfStones *self, guint32 index)
{
  return self->totals[index + 1] - self->totals[index];
}

static inline gint64
sf_stones_gain (const SfStones *self, SfInterval left, SfMove move)
{
  gint64 taken = self->totals[move.at + move.width] - self->totals[move.at];

  return G_UNLIKELY (self->scores_rest) ? sf_stones_sum (self, left) - taken : taken;
}

static inline guint32
sf_stones_smallest_take (const SfStones *self)
{
  return self->ranges[0].low;
}

static inline guint32
sf_stones_largest_take (const SfStones *self)
{
  return self->ranges[self->n_ranges - 1].high;
}

/* Fewer stones first, and front before back. Taking all that is left is one move, from the front.
 * The cursor is the index of the range. */
static inline gboolean
sf_stones_next_move (const SfStones *self, SfInterval left, SfMoveIter *iter)
{
  guint32 count = (guint32) iter->move.width;
  guint32 *range = &iter->cursor[0];

  if (count == 0) {
    count = sf_stones_smallest_take (self);
  } else if (self->ends && iter->move.at == left.start && count < sf_interval_size (left)) {
    iter->move.at = left.end - count;
    return TRUE;
  } else if (count < self->ranges[*range].high) {
    count++;
  } else if (*range + 1 < self->n_ranges) {
    count = self->ranges[++*range].low;
  } else {
    return FALSE;
  }
  iter->move.at = left.start;
  iter->move.width = count;
  return count <= sf_interval_size (left);
}

/* The index in the table. From both ends, the intervals with one start lie together, by size. */
static inline gsize
sf_stones_locate (const SfStones *self, SfInterval interval)
{
  gsize start = interval.start;

  if (!self->ends)
    return start;
  return start * (2 * (gsize) self->length + 3 - start) / 2 + sf_interval_size (interval);
}

/* The same from the front, where each M has a column of its own. */
static inline gsize
sf_stones_locate_with_m (const SfStones *self, guint32 start, guint32 m)
{
  return (gsize) (m - self->first_m) * (self->length + 1) + start;
}
