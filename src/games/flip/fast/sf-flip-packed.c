#include "games/flip/fast/sf-flip-packed.h"

#include "engine/sf-memo.h"
#include "game/sf-position.h"
#include "games/flip/sf-flip-bits.h"
#include "games/flip/sf-flip-rules.h"

#define MOST_RANKS (1 << 24)

typedef struct {
  SfState parent;
  SfHeapRules rules;
  gboolean ring;
  gsize length;
  gsize first_open; /* no move starts before this cell */
  SfKey hash;       /* of the flipped cells, in a string of several words */
  gsize n_words;
  guint64 words[];
} Packed;

static inline void
toggle (Packed *self, SfMove move)
{
  gsize before_end = MIN (move.width, self->length - move.at);

  if (G_LIKELY (self->n_words == 1)) {
    self->words[0] ^=
        sf_bits_lowest (before_end) << move.at | sf_bits_lowest (move.width - before_end);
    return;
  }
  sf_bits_invert (self->words, move.at, before_end);
  sf_bits_invert (self->words, 0, move.width - before_end);
  self->hash ^= sf_flip_hash_span ((SfSpan){ move.at, move.width }, self->length);
}

/* Whether the move is legal, given that it starts on a plus. */
static gboolean
fits (const Packed *self, SfMove move)
{
  gsize end = MIN (move.at + move.width, self->length);
  gsize wrapped = move.at + move.width - end;

  if (wrapped > 0 && (!self->ring || move.width >= self->length))
    return FALSE;
  return sf_bits_find (self->words, move.at, end, FALSE) == end &&
         sf_bits_find (self->words, 0, wrapped, FALSE) == wrapped;
}

/* Where the first legal move from the cell `from` on starts; the length if there is none. */
static inline gsize
find_move (const Packed *self, gsize from)
{
  gsize width = self->rules.fewest;

  if (self->n_words == 1 && !self->ring) {
    guint64 starts = sf_bits_run_starts (self->words[0] >> from, width);

    return starts ? from + sf_bits_count_low_zeros (starts) : self->length;
  }

  while ((from = sf_bits_find (self->words, from, self->length, TRUE)) < self->length &&
         !fits (self, (SfMove){ (guint32) from, width })) {
    /* Only the run at the end of a ring can hold a move without being that long itself. */
    from = sf_bits_find (self->words, from, self->length, FALSE);
    if (from < self->length)
      from = MIN (sf_bits_find_run (self->words, from, self->length, width),
                  sf_bits_find_start (self->words, self->length, from));
  }
  return from;
}

static gboolean
next_move (SfState *state, SfMoveIter *iter)
{
  Packed *self = (Packed *) state;
  gboolean first = iter->move.width == 0;
  gsize at;

  if (!first && ++iter->cursor[0] < self->rules.n_takes) {
    iter->move.width = self->rules.takes[iter->cursor[0]];
    if (fits (self, iter->move))
      return TRUE;
  }
  at = find_move (self, first ? self->first_open : iter->move.at + 1);
  if (first)
    self->first_open = at;
  *iter = (SfMoveIter){ { (guint32) at, self->rules.fewest } };
  return at < self->length;
}

static void
apply (SfState *state, SfMove move)
{
  toggle ((Packed *) state, move);
}

static void
undo (SfState *state, SfMove move)
{
  Packed *self = (Packed *) state;

  toggle (self, move);
  self->first_open = sf_flip_reopen (self->first_open, move, &self->rules, self->length);
}

static gint64
get_final_value (const SfState *state)
{
  return ((const Packed *) state)->rules.misere ? 1 : -1;
}

static SfKey
get_key (const SfState *state)
{
  const Packed *self = (const Packed *) state;

  return self->n_words == 1 ? self->words[0] : self->hash;
}

static const guint64 *
encode (SfState *state, gsize *n_words)
{
  *n_words = ((Packed *) state)->n_words;
  return ((Packed *) state)->words;
}

SfState *
sf_flip_packed_new (const SfProblem *problem)
{
  static const SfLogic logic = {
    .next_move = next_move,
    .apply = apply,
    .undo = undo,
    .get_final_value = get_final_value,
    .get_key = get_key,
    .encode = encode,
  };
  gsize n_words = sf_bits_count_words (problem->position->length);
  Packed *self = sf_state_alloc (sizeof (Packed) + n_words * sizeof (guint64), &logic, problem);

  self->parent.cost = n_words - 1;
  self->rules = sf_flip_unpack_rules (problem->rules);
  self->ring = sf_flip_is_ring (problem->rules);
  self->length = problem->position->length;
  self->n_words = n_words;
  memcpy (self->words, problem->position->cells, n_words * sizeof (guint64));
  return &self->parent;
}

/* With one width and no ring, the flipped cells tell which moves were made. Let a move weigh as
 * much as there are ways to play to the right of its first cell: then the sum of the weights, its
 * rank, is a minimal perfect hash of a string. The memo becomes a plain array, in which strings
 * that are searched together also lie together. */
typedef struct {
  guint width;
  int final_value;
  guint64 ways[SF_WORD_BITS];
  gint8 *values;
  SfMemo *memo; /* lists the strings for the table */
  SfBudget *budget;
  GError **error;
  guint last_win;
} Ranked;

/* Goes on with a call on a string that is new. Returns 0 on an error. */
static int
search (Ranked *self, guint64 string, gsize rank)
{
  guint32 entry = sf_memo_append (self->memo, &string, 1, self->budget, self->error);
  guint64 starts = sf_bits_run_starts (string, self->width);
  int value = starts ? -1 : self->final_value;

  if (entry == SF_NO_ENTRY)
    return 0;
  for (; starts && value < 0; starts &= starts - 1) {
    guint at = sf_bits_count_low_zeros (starts);
    gsize next = rank + self->ways[at + 1];

    if (!sf_budget_call (self->budget, self->error))
      return 0;
    value = self->values[next] ? -self->values[next]
                               : -search (self, string ^ sf_bits_lowest (self->width) << at, next);
    self->last_win = at;
  }
  sf_memo_set (self->memo, entry, value);
  self->values[rank] = (gint8) value;
  return value;
}

gboolean
sf_flip_search_by_rank (SfSolution *solution, SfBudget *budget, gboolean *done, GError **error)
{
  const SfPosition *position = solution->problem.position;
  SfHeapRules rules = sf_flip_unpack_rules (solution->problem.rules);
  guint64 string = *(const guint64 *) position->cells;
  guint64 starts = sf_bits_run_starts (string, rules.fewest);
  Ranked self = { rules.fewest, rules.misere ? 1 : -1, .memo = solution->store, budget, error };
  SfBuffer values = { 0 };

  if (rules.n_takes > 1 || sf_flip_is_ring (solution->problem.rules) ||
      position->length >= SF_WORD_BITS)
    return TRUE;
  self.ways[position->length] = 1;
  for (gsize at = position->length; at-- > 0;)
    self.ways[at] = self.ways[at + 1] + (starts >> at & 1 ? self.ways[at + self.width] : 0);
  if (self.ways[0] > MIN (MOST_RANKS, (budget->max_memory - budget->memory) / 4) ||
      !sf_buffer_allocate (&values, self.ways[0], budget, NULL))
    return TRUE;

  self.values = values.data;
  solution->value = sf_budget_call (budget, error) ? search (&self, string, 0) : 0;
  solution->states = self.memo->n_entries;
  if (solution->value > 0 && starts)
    solution->best_moves[solution->n_best_moves++] = (SfMove){ self.last_win, self.width };
  sf_buffer_clear (&values, budget);
  *done = TRUE;
  return solution->value != 0;
}
