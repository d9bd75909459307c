#include "games/flip/sf-flip-rules.h"

#include "game/sf-position.h"
#include "game/sf-rules.h"
#include "games/flip/sf-flip-bits.h"

SfHeapRules
sf_flip_unpack_rules (const SfRules *rules)
{
  const SfRuleValue *widths = &rules->values[SF_FLIP_RULE_WIDTH];
  SfHeapRules self = { .misere = rules->values[SF_FLIP_RULE_MISERE].choice != 0 };

  for (guint i = 0; i < widths->n_ranges; i++) {
    for (guint32 width = widths->ranges[i].low; width <= widths->ranges[i].high; width++)
      sf_heap_rules_add_take (&self, width, SF_LEAVES_ANY);
  }
  return self;
}

gboolean
sf_flip_is_ring (const SfRules *rules)
{
  return rules->values[SF_FLIP_RULE_RING].choice != 0;
}

static SfState *
start (const SfProblem *problem)
{
  SfFlipState *self = sf_state_alloc (sizeof (SfFlipState), &sf_flip_logic, problem);

  self->rules = sf_flip_unpack_rules (problem->rules);
  sf_flip_string_init (&self->string, problem->position, sf_flip_is_ring (problem->rules));
  return &self->parent;
}

static void
clear (SfState *state)
{
  sf_flip_string_clear (&SF_FLIP_STATE (state)->string);
  g_free (SF_FLIP_STATE (state)->encoded);
}

static SfSpan
get_span (SfMove move)
{
  return (SfSpan){ move.at, move.width };
}

/* From the left, and narrower first. The cursor is the index of the width. */
static gboolean
next_move (SfState *state, SfMoveIter *iter)
{
  SfFlipState *self = SF_FLIP_STATE (state);
  gboolean first = sf_move_is_none (iter->move);
  gsize at = first ? self->first_open : iter->move.at + 1;
  SfHeapPlace run;

  if (!first && ++iter->cursor[0] < self->rules.n_takes) {
    iter->move.width = self->rules.takes[iter->cursor[0]];
    if (sf_flip_string_has_pluses (&self->string, get_span (iter->move)))
      return TRUE;
  }

  while (!sf_flip_string_has_pluses (&self->string, (SfSpan){ at, self->rules.fewest })) {
    if (!sf_flip_string_find_run (&self->string, at, G_MAXSIZE, self->rules.fewest, &run))
      return FALSE;
    at = run.first > at ? run.first : run.end;
  }
  *iter = (SfMoveIter){ { (guint32) at, self->rules.fewest } };
  if (first)
    self->first_open = at;
  return TRUE;
}

static void
apply (SfState *state, SfMove move)
{
  sf_flip_string_flip (&SF_FLIP_STATE (state)->string, get_span (move));
}

static void
undo (SfState *state, SfMove move)
{
  SfFlipState *self = SF_FLIP_STATE (state);

  sf_flip_string_restore (&self->string, get_span (move));
  self->first_open = sf_flip_reopen (self->first_open, move, &self->rules, self->string.length);
}

static gint64
get_final_value (const SfState *state)
{
  return SF_FLIP_STATE (state)->rules.misere ? 1 : -1;
}

static SfKey
get_key (const SfState *state)
{
  const SfFlipString *string = &SF_FLIP_STATE (state)->string;
  SfKey key = 0;

  for (guint i = 0; i < string->flipped->len; i++)
    key ^= sf_flip_hash_span (g_array_index (string->flipped, SfSpan, i), string->length);
  return key;
}

static const guint64 *
encode (SfState *state, gsize *n_words)
{
  SfFlipState *self = SF_FLIP_STATE (state);

  g_free (self->encoded);
  *n_words = sf_bits_count_words (self->string.length);
  return self->encoded = sf_flip_string_copy_words (&self->string);
}

static gboolean
is_legal (const SfState *state, SfMove move)
{
  const SfFlipState *self = SF_FLIP_STATE (state);

  for (guint i = 0; i < self->rules.n_takes; i++) {
    if (self->rules.takes[i] == move.width && move.offset == 0)
      return sf_flip_string_has_pluses (&self->string, get_span (move));
  }
  return FALSE;
}

static guint64
get_progress (const SfState *state)
{
  const GArray *flipped = SF_FLIP_STATE (state)->string.flipped;
  guint64 count = 0;

  for (guint i = 0; i < flipped->len; i++)
    count += g_array_index (flipped, SfSpan, i).length;
  return count;
}

const SfLogic sf_flip_logic = {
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
  return sf_flip_string_find_run (&SF_FLIP_STATE (state)->string, from, limit, least, out);
}

static SfHeapSplit
split (const SfState *state, SfMove move)
{
  return sf_flip_string_split (&SF_FLIP_STATE (state)->string, get_span (move));
}

static SfMove
make_move (const SfProblem *problem, SfHeap run, guint64 left, guint64 take)
{
  return (SfMove){ (run.start + (guint32) left) % (guint32) problem->position->length, take };
}

static SfSpan
get_run_span (SfHeap run, guint64 size)
{
  return (SfSpan){ run.start, size };
}

const SfImpartial sf_flip_impartial = {
  .get_rules = sf_flip_unpack_rules,
  .find_heap = find_heap,
  .split = split,
  .make_move = make_move,
  .get_span = get_run_span,
  .main_line_moves = 4000,
};
