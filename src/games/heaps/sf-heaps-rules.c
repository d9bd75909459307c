#include "games/heaps/sf-heaps-rules.h"

#include "base/sf-hash.h"
#include "engine/impartial/sf-heap-key.h"
#include "games/heaps/sf-heaps-code.h"

SfHeapRules
sf_heaps_unpack_rules (const SfRules *rules)
{
  const SfRuleValue *take = &rules->values[SF_HEAPS_RULE_TAKE];
  const char *code = rules->values[SF_HEAPS_RULE_CODE].text;
  SfHeapRules self = { .misere = rules->values[SF_HEAPS_RULE_MISERE].choice != 0 };

  if (*code) {
    sf_heaps_code_unpack (code, &self);
    return self;
  }

  self.fewest = take->ranges[0].low;
  self.most = take->ranges[take->n_ranges - 1].high;
  self.squares = take->choice != 0;
  if (!self.squares) {
    self.ranges = take->ranges;
    self.n_ranges = take->n_ranges;
  }
  return self;
}

static SfState *
start (const SfProblem *problem)
{
  SfHeapsState *self = sf_state_alloc (sizeof (SfHeapsState), &sf_heaps_logic, problem);

  self->rules = sf_heaps_unpack_rules (problem->rules);
  self->changed = g_array_new (FALSE, FALSE, sizeof (guint64));
  return &self->parent;
}

static void
clear (SfState *state)
{
  g_array_unref (SF_HEAPS_STATE (state)->changed);
  g_free (SF_HEAPS_STATE (state)->encoded);
}

/* Goes on to the next move at the heap of `iter`. The cursor is the index and the digit of its
 * take. */
static gboolean
next_move_at_heap (const SfState *state, SfMoveIter *iter)
{
  const SfHeapRules *rules = &SF_HEAPS_STATE (state)->rules;
  guint64 size = sf_heaps_get (state, iter->move.at);
  SfTake take = { iter->move.width, iter->cursor[1], iter->cursor[0] };

  if (take.digit != 0 && ++iter->move.offset < sf_heap_rules_get_parts (rules, size, take).end)
    return TRUE;
  while (sf_heap_rules_next_take (rules, size, &take)) {
    SfParts parts = sf_heap_rules_get_parts (rules, size, take);

    if (parts.first < parts.end) {
      *iter =
          (SfMoveIter){ { iter->move.at, take.count, parts.first }, { take.index, take.digit } };
      return TRUE;
    }
  }
  return FALSE;
}

/* By heap, then fewer taken, then the smaller part split off. */
static gboolean
next_move (SfState *state, SfMoveIter *iter)
{
  SfHeapsState *self = SF_HEAPS_STATE (state);
  gboolean first = sf_move_is_none (iter->move);
  guint32 from = iter->move.at = first ? (guint32) self->first_open : iter->move.at;

  while (iter->move.at < sf_heaps_count (state) && !next_move_at_heap (state, iter))
    *iter = (SfMoveIter){ { iter->move.at + 1 } };
  if (first)
    self->first_open = iter->move.at;
  state->cost = MAX (state->cost, iter->move.at - from);
  return iter->move.at < sf_heaps_count (state);
}

static SfHeapSplit
split (const SfState *state, SfMove move)
{
  guint64 size = sf_heaps_get (state, move.at);

  return (SfHeapSplit){ { size, move.at }, move.offset, size - move.width - move.offset };
}

static SfKey
hash_heap (guint64 size)
{
  return size > 0 ? sf_hash_word (size) : 0;
}

/* The key is a sum over the heaps, so that their order does not matter. Progress counts a counter
 * that is taken twice, as it may take a heap with it, and a new heap once. */
static void
account (SfHeapsState *self, SfHeapSplit made, guint64 sign)
{
  self->key += sign * (hash_heap (made.left) + hash_heap (made.right) - hash_heap (made.heap.size));
  self->progress += sign * (2 * (made.heap.size - made.left - made.right) + (made.left > 0) +
                            (made.right > 0) - 1);
}

static void
apply (SfState *state, SfMove move)
{
  SfHeapsState *self = SF_HEAPS_STATE (state);
  SfHeapSplit made = split (state, move);

  while (self->changed->len <= move.at)
    g_array_append_vals (
        self->changed, &(guint64){ sf_heaps_get_cell (state->problem.position, self->n_copied++) },
        1);
  g_array_index (self->changed, guint64, move.at) = made.right;
  if (made.left > 0)
    g_array_insert_val (self->changed, move.at, made.left);
  account (self, made, 1);
}

static void
undo (SfState *state, SfMove move)
{
  SfHeapsState *self = SF_HEAPS_STATE (state);
  guint64 *size;

  if (move.offset > 0)
    g_array_remove_index (self->changed, move.at);
  size = &g_array_index (self->changed, guint64, move.at);
  *size += move.width + move.offset;
  account (self, split (state, move), G_MAXUINT64);
  self->first_open = MIN (self->first_open, move.at);
}

static gint64
get_final_value (const SfState *state)
{
  return SF_HEAPS_STATE (state)->rules.misere ? 1 : -1;
}

static SfKey
get_key (const SfState *state)
{
  return SF_HEAPS_STATE (state)->key;
}

static int
compare_sizes (const void *a, const void *b)
{
  return (*(const guint64 *) a > *(const guint64 *) b) -
         (*(const guint64 *) a < *(const guint64 *) b);
}

/* The sizes of the heaps that still have a move, ascending. */
static const guint64 *
encode (SfState *state, gsize *n_words)
{
  SfHeapsState *self = SF_HEAPS_STATE (state);
  gsize room = sf_heaps_count (state) - self->first_open;
  g_autofree guint64 *sizes = g_new (guint64, room + 1);
  SfHeapKey key = { self->encoded = g_realloc (self->encoded, sf_heap_key_get_size (room)) };
  gsize count = 0;

  for (gsize i = 0; i < room; i++) {
    sizes[count] = sf_heaps_get (state, self->first_open + i);
    count += sf_heap_rules_has_move (&self->rules, sizes[count]);
  }
  qsort (sizes, count, sizeof *sizes, compare_sizes);
  for (gsize i = 0; i < count; i++)
    sf_heap_key_add (&key, (SfHeap){ sizes[i] });
  state->cost = room + count * g_bit_storage (count);
  return sf_heap_key_finish (&key, n_words);
}

static gboolean
is_legal (const SfState *state, SfMove move)
{
  const SfHeapRules *rules = &SF_HEAPS_STATE (state)->rules;
  SfParts parts;

  if (move.at >= sf_heaps_count (state) || move.width > sf_heaps_get (state, move.at))
    return FALSE;
  parts = sf_heap_rules_get_parts (rules, sf_heaps_get (state, move.at),
                                   sf_heap_rules_find_take (rules, move.width));
  return move.offset >= parts.first && move.offset < parts.end;
}

static SfSpan
get_span (SfMove move)
{
  return (SfSpan){ move.at, 1 };
}

static guint64
get_progress (const SfState *state)
{
  return SF_HEAPS_STATE (state)->progress;
}

const SfLogic sf_heaps_logic = {
  .start = start,
  .clear = clear,
  .next_move = next_move,
  .apply = apply,
  .undo = undo,
  .get_final_value = get_final_value,
  .get_key = get_key,
  .encode = encode,
  .is_legal = is_legal,
  .get_span = get_span,
  .get_progress = get_progress,
};

static gboolean
find_heap (const SfState *state, gsize from, gsize limit, guint64 least, SfHeapPlace *out)
{
  for (limit = MIN (limit, sf_heaps_count (state)); from < limit; from++) {
    if (sf_heaps_get (state, from) >= least) {
      *out = (SfHeapPlace){ { sf_heaps_get (state, from), (guint32) from }, from, from + 1 };
      return TRUE;
    }
  }
  return FALSE;
}

static SfMove
make_move (const SfProblem *problem, SfHeap heap, guint64 left, guint64 take)
{
  return (SfMove){ heap.start, take, left };
}

static SfSpan
get_heap_span (SfHeap heap, guint64 size)
{
  return (SfSpan){ heap.start, heap.size == size };
}

const SfImpartial sf_heaps_impartial = {
  .get_rules = sf_heaps_unpack_rules,
  .find_heap = find_heap,
  .split = split,
  .make_move = make_move,
  .get_span = get_heap_span,
  .main_line_moves = 1,
  .opens_on_nim_sum = TRUE,
};
