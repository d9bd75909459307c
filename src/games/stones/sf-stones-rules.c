#include "games/stones/sf-stones-rules.h"

#include "engine/sf-dp.h"
#include "game/sf-position.h"

SfStones
sf_stones_unpack_rules (const SfRules *rules)
{
  return (SfStones){
    .ranges = rules->values[SF_STONES_RULE_TAKE].ranges,
    .n_ranges = rules->values[SF_STONES_RULE_TAKE].n_ranges,
    .ends = rules->values[SF_STONES_RULE_FROM].choice == SF_STONES_FROM_ENDS,
  };
}

SfStones
sf_stones_unpack (const SfProblem *problem)
{
  SfStones self = sf_stones_unpack_rules (problem->rules);

  self.totals = problem->position->cells;
  self.length = (guint32) problem->position->length;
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

static SfState *
start (const SfProblem *problem)
{
  SfStonesState *self = sf_state_alloc (sizeof (SfStonesState), &sf_stones_logic, problem);

  self->row = sf_stones_unpack (problem);
  self->left = (SfInterval){ 0, self->row.length };
  return &self->parent;
}

static gboolean
next_move (SfState *state, SfMoveIter *iter)
{
  return sf_stones_next_move (&SF_STONES_STATE (state)->row, SF_STONES_STATE (state)->left, iter);
}

static gint64
get_gain (const SfState *state, SfMove move)
{
  return sf_stones_gain (&SF_STONES_STATE (state)->row, move);
}

static void
apply (SfState *state, SfMove move)
{
  SfStonesState *self = SF_STONES_STATE (state);

  self->left = sf_interval_after (self->left, move);
}

static void
undo (SfState *state, SfMove move)
{
  SfStonesState *self = SF_STONES_STATE (state);

  if (move.at < self->left.start)
    self->left.start = move.at;
  else
    self->left.end += (guint32) move.width;
}

static gint64
get_final_value (const SfState *state)
{
  return 0;
}

static SfKey
get_key (const SfState *state)
{
  return sf_interval_to_key (SF_STONES_STATE (state)->left);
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

/* A click means the move whose innermost stone it hits. */
static void
list_moves_at (const SfState *state, gsize cell, GArray *moves)
{
  SfInterval left = SF_STONES_STATE (state)->left;
  SfMove front = { left.start, cell - left.start + 1 };
  SfMove back = { (guint32) cell, left.end - cell };

  if (cell < left.start || cell >= left.end)
    return;
  if (is_legal (state, front))
    g_array_append_val (moves, front);
  if (cell > left.start && is_legal (state, back))
    g_array_insert_val (moves, back.width < front.width ? 0 : moves->len, back);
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
  .next_move = next_move,
  .get_gain = get_gain,
  .apply = apply,
  .undo = undo,
  .get_final_value = get_final_value,
  .get_key = get_key,
  .is_legal = is_legal,
  .list_moves_at = list_moves_at,
  .get_span = get_move_span,
  .get_progress = get_progress,
};

static void
measure (const SfState *state, gsize *n_cells, guint64 *n_states)
{
  const SfStones *row = &SF_STONES_STATE (state)->row;
  guint64 n = row->length;

  *n_cells = sf_stones_locate (row, (SfInterval){ row->length, row->length }) + 1;
  *n_states = row->ends ? n * (n + 1) / 2 : n + 1;
}

static gsize
locate (const SfState *state)
{
  return sf_stones_locate (&SF_STONES_STATE (state)->row, SF_STONES_STATE (state)->left);
}

/* From both ends, the table has no cell for an empty interval. */
static gboolean
is_shown (const SfState *state)
{
  return !SF_STONES_STATE (state)->row.ends || sf_interval_size (SF_STONES_STATE (state)->left) > 0;
}

static void
load (SfState *state, SfKey key)
{
  SF_STONES_STATE (state)->left = sf_interval_from_key (key);
}

/* Short intervals come first, as a move always leads to a shorter one. */
static gboolean
next_state (SfState *state, gboolean first)
{
  SfStonesState *self = SF_STONES_STATE (state);
  guint32 length = self->row.length;
  guint32 size = first ? (guint32) self->row.ends : sf_interval_size (self->left) + 1;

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

  if (first < 0 || first > end || end > self->row.length)
    return FALSE;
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

  if (sf_stones_smallest_take (&self->row) > 1)
    return FALSE;
  *total = sf_stones_sum (&self->row, self->left);
  return TRUE;
}

const SfTableShape sf_stones_shape = {
  measure, locate, is_shown, load, next_state, shift, get_span, get_total,
};
