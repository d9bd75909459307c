#pragma once

#include "games/stones/sf-stones.h"

enum {
  SF_STONES_RULE_TAKE,
  SF_STONES_RULE_FROM
};
enum {
  SF_STONES_FROM_FRONT,
  SF_STONES_FROM_ENDS
};

/* A problem, unpacked for inner loops. It borrows from the position and the rules. */
typedef struct {
  const gint64 *totals;
  guint32 length;
  const SfRange *ranges;
  guint n_ranges;
  gboolean ends;
} SfStones;

/* The stones that are left: from `start` up to, but not including, `end`. */
typedef struct {
  guint32 start;
  guint32 end;
} SfSpan;

/* A place in the move order. Zeroed, it stands before the first move. */
typedef struct {
  guint32 count;
  guint32 range : 31;
  guint32 back : 1;
} SfTake;

/* Without a position, as a row of no stones. */
SfStones sf_stones_unpack_rules (const SfRules *rules);
SfStones sf_stones_unpack (const SfProblem *problem);
SfSpan sf_stones_span_after (const SfStones *self, const SfVariation *variation);
gsize sf_stones_count_moves (const SfStones *self, guint32 size);
/* How many different numbers of stones may be taken from `size` stones. */
guint32 sf_stones_count_takes (const SfStones *self, guint32 size);

/* The greatest magnitude of a stone. */
gint64 sf_stones_find_largest (const SfStones *self);

GArray *sf_stones_list_moves (const SfProblem *problem, const SfVariation *variation, gsize skip,
                              gsize max);
GArray *sf_stones_list_moves_at (const SfProblem *problem, const SfVariation *variation,
                                 gsize cell);
gboolean sf_stones_is_legal (const SfProblem *problem, const SfVariation *variation, SfMove move);
gint64 sf_stones_get_gain (const SfPosition *position, SfMove move);
GVariant *sf_stones_export_move (SfMove move);
SfMove sf_stones_greedy_move (const SfProblem *problem, const SfVariation *variation);
void sf_stones_get_state (const SfProblem *problem, const SfVariation *variation, SfState *out);

static inline guint32
sf_span_size (SfSpan span)
{
  return span.end - span.start;
}

static inline SfKey
sf_span_to_key (SfSpan span)
{
  return (SfKey) span.start << 32 | span.end;
}

static inline SfSpan
sf_span_from_key (SfKey key)
{
  return (SfSpan){ (guint32) (key >> 32), (guint32) key };
}

static inline SfMove
sf_span_take (SfSpan span, SfTake take)
{
  return (SfMove){ take.back ? span.end - take.count : span.start, take.count };
}

static inline SfSpan
sf_span_after (SfSpan span, SfMove move)
{
  if (move.at == span.start)
    return (SfSpan){ span.start + move.width, span.end };
  return (SfSpan){ span.start, move.at };
}

static inline SfSpan
sf_stones_whole (const SfStones *self)
{
  return (SfSpan){ 0, self->length };
}

static inline gint64
sf_stones_gain (const SfStones *self, SfMove move)
{
  return self->totals[move.at + move.width] - self->totals[move.at];
}

static inline gint64
sf_stones_sum (const SfStones *self, SfSpan span)
{
  return self->totals[span.end] - self->totals[span.start];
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

static inline gboolean
sf_stones_has_move (const SfStones *self, SfSpan span)
{
  return sf_span_size (span) >= sf_stones_smallest_take (self);
}

/* Goes on to the next legal move: fewer stones first, front before back. */
static inline gboolean
sf_stones_next_take (const SfStones *self, SfSpan span, SfTake *take)
{
  guint range = take->range;

  if (take->count == 0)
    *take = (SfTake){ sf_stones_smallest_take (self) };
  else if (self->ends && !take->back && take->count < sf_span_size (span))
    *take = (SfTake){ take->count, range, TRUE };
  else if (take->count < self->ranges[range].high)
    *take = (SfTake){ take->count + 1, range };
  else if (range + 1 < self->n_ranges)
    *take = (SfTake){ self->ranges[range + 1].low, range + 1 };
  else
    return FALSE;
  return take->count <= sf_span_size (span);
}
