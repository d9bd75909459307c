#include "games/stones/sf-stones-rules.h"

#include "engine/sf-dp.h"
#include "game/sf-position.h"

typedef struct {
  guint32 at; /* of the move */
  guint32 m;  /* before it */
} Raise;

SfStones
sf_stones_unpack_rules (const SfRules *rules)
{
  return (SfStones){
    .ranges = rules->values[SF_STONES_RULE_TAKE].ranges,
    .n_ranges = rules->values[SF_STONES_RULE_TAKE].n_ranges,
    .ends = rules->values[SF_STONES_RULE_FROM].choice == SF_STONES_FROM_ENDS,
    .scores_rest = rules->values[SF_STONES_RULE_SCORE].choice == SF_STONES_SCORE_REST,
    .growing = rules->values[SF_STONES_RULE_TAKE].choice > 0,
    .first_m = 1,
  };
}

SfStones
sf_stones_unpack (const SfProblem *problem)
{
  SfStones self = sf_stones_unpack_rules (problem->rules);

  self.totals = problem->position->cells;
  self.length = (guint32) problem->position->length;
  if (self.growing)
    self.first_m = MAX (problem->position->carry, 1);
  return self;
}

guint32
sf_stones_count_takes (const SfStones *self, guint32 size)
{
  guint32 count = 0;

  for (guint i = 0; i < self->n_ranges && self->ranges[i].low <= size; i++)
    count += MIN (self->ranges[i].high, size) - self->ranges[i].low + 1;
  return count;
}

guint64
sf_stones_count_moves (const SfStones *self, guint32 size)
{
  guint64 from_back = self->ends && size > 0 ? sf_stones_count_takes (self, size - 1) : 0;

  return sf_stones_count_takes (self, size) + from_back;
}

/* M at most doubles in a move, so the quickest way to it goes through half of it, rounded up. */
static guint32
count_stones_to_reach (const SfStones *self, guint32 m)
{
  guint32 count = 0;

  for (; m > self->first_m; m = (m + 1) / 2)
    count += m;
  return count;
}

guint32
sf_stones_get_largest_m (const SfStones *self, guint32 start)
{
  guint32 low = self->first_m;
  guint32 high = start;

  while (low < high) {
    guint32 middle = (low + high + 1) / 2;

    if (count_stones_to_reach (self, middle) <= start)
      low = middle;
    else
      high = middle - 1;
  }
  return low;
}

static void
set_m (SfStonesState *self, guint32 m)
{
  self->m = m;
  self->reach = (SfRange){ 1, 2 * m };
}

static SfState *
start (const SfProblem *problem)
{
  SfStonesState *self = sf_state_alloc (sizeof (SfStonesState), &sf_stones_logic, problem);

  self->row = sf_stones_unpack (problem);
  self->left = (SfInterval){ 0, self->row.length };
  set_m (self, self->row.first_m);
  if (self->row.growing)
    self->row.ranges = &self->reach;
  return &self->parent;
}

static void
clear (SfState *state)
{
  g_clear_pointer (&SF_STONES_STATE (state)->raises, g_array_unref);
}

static gboolean
next_move (SfState *state, SfMoveIter *iter)
{
  return sf_stones_next_move (&SF_STONES_STATE (state)->row, SF_STONES_STATE (state)->left, iter);
}

static gint64
get_gain (const SfState *state, SfMove move)
{
  return sf_stones_gain (&SF_STONES_STATE (state)->row, SF_STONES_STATE (state)->left, move);
}

/* Both stay out of line, so that moves under the other rules need no stack frame. */
G_GNUC_NO_INLINE static void
raise_m (SfStonesState *self, SfMove move)
{
  if (!self->raises)
    self->raises = g_array_new (FALSE, FALSE, sizeof (Raise));
  g_array_append_vals (self->raises, &(Raise){ move.at, self->m }, 1);
  set_m (self, (guint32) move.width);
}

G_GNUC_NO_INLINE static void
undo_raise (SfStonesState *self)
{
  Raise last = g_array_index (self->raises, Raise, self->raises->len - 1);

  if (last.at == self->left.start) {
    set_m (self, last.m);
    g_array_set_size (self->raises, self->raises->len - 1);
  }
}

static void
apply (SfState *state, SfMove move)
{
  SfStonesState *self = SF_STONES_STATE (state);

  self->left = sf_interval_after (self->left, move);
  if (G_UNLIKELY (self->row.growing) && move.width > self->m)
    raise_m (self, move);
}

static void
undo (SfState *state, SfMove move)
{
  SfStonesState *self = SF_STONES_STATE (state);

  if (move.at < self->left.start)
    self->left.start = move.at;
  else
    self->left.end += (guint32) move.width;
  if (G_UNLIKELY (self->raises) && self->raises->len > 0)
    undo_raise (self);
}

static gint64
get_final_value (const SfState *state)
{
  return 0;
}

static SfKey
get_key (const SfState *state)
{
  const SfStonesState *self = SF_STONES_STATE (state);

  return sf_stones_make_key (&self->row, self->left, self->m);
}

static gboolean
is_legal (const SfState *state, SfMove move)
{
  const SfStonesState *self = SF_STONES_STATE (state);
  guint32 count = (guint32) move.width;

  if (move.width == 0 || move.width > sf_interval_size (self->left) || move.offset != 0)
    return FALSE;
  if (move.at != self->left.start && !(self->row.ends && move.at == self->left.end - count))
    return FALSE;
  return sf_stones_count_takes (&self->row, count) > sf_stones_count_takes (&self->row, count - 1);
}

static SfSpan
get_move_span (SfMove move)
{
  return (SfSpan){ move.at, move.width };
}

static guint64
get_progress (const SfState *state)
{
  return SF_STONES_STATE (state)->row.length - sf_interval_size (SF_STONES_STATE (state)->left);
}

const SfLogic sf_stones_logic = {
  .start = start,
  .clear = clear,
  .next_move = next_move,
  .get_gain = get_gain,
  .apply = apply,
  .undo = undo,
  .get_final_value = get_final_value,
  .get_key = get_key,
  .is_legal = is_legal,
  .get_span = get_move_span,
  .get_progress = get_progress,
};

static void
measure (const SfState *state, gsize *n_cells, guint64 *n_states)
{
  const SfStones *row = &SF_STONES_STATE (state)->row;
  guint64 n = row->length;

  if (row->growing) {
    guint32 largest = sf_stones_get_largest_m (row, row->length);

    *n_cells = sf_stones_locate_with_m (row, row->length, largest) + 1;
    *n_states = 0;
    for (guint32 m = row->first_m; m <= largest; m++)
      *n_states += n - count_stones_to_reach (row, m);
    return;
  }
  *n_cells = sf_stones_locate (row, (SfInterval){ row->length, row->length }) + 1;
  *n_states = row->ends ? n * (n + 1) / 2 : n + 1;
}

static gsize
locate (const SfState *state)
{
  const SfStonesState *self = SF_STONES_STATE (state);

  if (G_UNLIKELY (self->row.growing))
    return sf_stones_locate_with_m (&self->row, self->left.start, self->m);
  return sf_stones_locate (&self->row, self->left);
}

/* A table of two dimensions has no cell for an empty interval, nor for an M that is out of reach.
 */
static gboolean
is_shown (const SfState *state)
{
  const SfStonesState *self = SF_STONES_STATE (state);

  if (self->row.growing && count_stones_to_reach (&self->row, self->m) > self->left.start)
    return FALSE;
  return !(self->row.ends || self->row.growing) || sf_interval_size (self->left) > 0;
}

static void
load (SfState *state, SfKey key)
{
  SfStonesState *self = SF_STONES_STATE (state);

  self->left = sf_stones_key_get_interval (&self->row, key);
  set_m (self, sf_stones_key_get_m (&self->row, key));
  if (self->raises)
    g_array_set_size (self->raises, 0);
}

/* From the last row up, and in each row M rises. */
static gboolean
next_growing_state (SfStonesState *self, gboolean first)
{
  if (!first && count_stones_to_reach (&self->row, self->m + 1) <= self->left.start) {
    set_m (self, self->m + 1);
    return TRUE;
  }
  if (first)
    self->left.start = self->row.length;
  if (self->left.start == 0)
    return FALSE;
  self->left.start--;
  set_m (self, self->row.first_m);
  return TRUE;
}

/* Short intervals come first, as a move always leads to a shorter one. */
static gboolean
next_state (SfState *state, gboolean first)
{
  SfStonesState *self = SF_STONES_STATE (state);
  guint32 length = self->row.length;
  guint32 size = first ? (guint32) self->row.ends : sf_interval_size (self->left) + 1;

  if (self->row.growing)
    return next_growing_state (self, first);
  if (!first && self->left.end < length)
    self->left = (SfInterval){ self->left.start + 1, self->left.end + 1 };
  else if (size <= length)
    self->left = self->row.ends ? (SfInterval){ 0, size } : (SfInterval){ length - size, length };
  else
    return FALSE;
  return TRUE;
}

static gboolean
shift (SfState *state, int rows, int columns)
{
  SfStonesState *self = SF_STONES_STATE (state);
  gint64 first = (gint64) self->left.start + rows;
  gint64 end = (gint64) self->left.end + (self->row.ends ? columns : 0);
  gint64 m = (gint64) self->m + (self->row.growing ? columns : 0);

  if (first < 0 || first > end || end > self->row.length || m < self->row.first_m)
    return FALSE;
  set_m (self, (guint32) m);
  self->left = (SfInterval){ (guint32) first, (guint32) end };
  return is_shown (state);
}

static SfSpan
get_span (const SfState *state)
{
  SfInterval left = SF_STONES_STATE (state)->left;

  return (SfSpan){ left.start, sf_interval_size (left) };
}

/* Where a single stone may be taken, none is left over. */
static gboolean
get_total (const SfState *state, gint64 *total)
{
  const SfStonesState *self = SF_STONES_STATE (state);

  if (sf_stones_smallest_take (&self->row) > 1 || self->row.scores_rest)
    return FALSE;
  *total = sf_stones_sum (&self->row, self->left);
  return TRUE;
}

const SfTableShape sf_stones_shape = {
  measure, locate, is_shown, load, next_state, shift, get_span, get_total,
};
