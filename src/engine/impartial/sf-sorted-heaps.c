#include "engine/impartial/sf-sorted-heaps.h"

#include "engine/impartial/sf-heap-board.h"
#include "engine/impartial/sf-heap-key.h"
#include "engine/sf-play.h"

/* Larger heaps get no guess, unless a period covers them. */
#define LARGEST_GUESSED 400
/* A search on a position that is no longer than this can be followed by hand, and stays plain. */
#define LONGEST_PLAIN 40
/* With more heaps than this, the main thread does not look for a state in the memo. */
#define MOST_FOLLOWED 4096
#define NOT_NIM G_MAXUINT8

typedef enum {
  ROLE_MATTERS,
  ROLE_NONE,     /* equals a Nim heap of 0, so it never changes who wins */
  ROLE_ONE_MOVE, /* equals a Nim heap of 1, so two of them cancel */
} Role;

/* The heaps after some moves, largest first, and the move that is being tried on them. Moves come
 * in two rounds: first those that would win under the normal ending, which mostly win under misère
 * too, and then the rest. */
typedef struct {
  gsize first;
  gsize count;
  guint64 total; /* the xor of the guesses */
  gboolean second_round;

  gsize heap;
  guint take_index;
  guint64 take; /* 0 before the first move of a round */
  guint64 left;
} Level;

typedef struct {
  SfState parent;
  const SfHeapReduction *reduction;
  gboolean guesses;
  SfBudget *budget;
  SfBuffer levels;
  gsize depth;
  SfBuffer heaps;
  SfBuffer key;
} SortedHeaps;

/* The Nim heap that a heap of n equals in any misère sum, or NOT_NIM. Two Nim heaps make one if
 * either is 0 or 1. A game whose moves all lead to Nim heaps is their mex, if one is 0 or 1. */
static guint8
find_nim_heap (const SfGrundyValues *values, const guint8 *nim_heaps, gsize n)
{
  SfGrundyValues unproved = { values->rules };
  SfSplitIter split = { &unproved, { n } };
  guint64 seen = 0;

  while (sf_split_iter_next (&split)) {
    guint8 left = nim_heaps[split.left];
    guint8 right = nim_heaps[split.right];

    if (MIN (left, right) > 1 || MAX (left, right) >= 62)
      return NOT_NIM;
    seen |= G_GUINT64_CONSTANT (1) << (left ^ right);
  }
  return seen == 0 || (seen & 3) != 0 ? (guint8) __builtin_ctzll (~seen) : NOT_NIM;
}

gboolean
sf_heap_reduction_cancels (const SfProblem *problem)
{
  return problem->rules->game->impartial->get_rules (problem->rules).misere &&
         problem->position->length > LONGEST_PLAIN;
}

gboolean
sf_heap_reduction_init (SfHeapReduction *self, const SfProblem *problem, SfBudget *budget,
                        GError **error)
{
  gsize length = problem->position->length;
  gsize count = sf_heap_reduction_cancels (problem) ? MIN (length + 1, SF_REDUCIBLE_SIZES) : 0;
  guint8 nim_heaps[SF_REDUCIBLE_SIZES] = { 0 };

  *self = (SfHeapReduction){ sf_grundy_values_new (problem->rules) };
  memset (self->roles, ROLE_NONE, self->values->rules.fewest);
  for (gsize n = 0; n < count; n++) {
    nim_heaps[n] = find_nim_heap (self->values, nim_heaps, n);
    if (nim_heaps[n] <= 1)
      self->roles[n] = nim_heaps[n] == 0 ? ROLE_NONE : ROLE_ONE_MOVE;
  }
  return sf_grundy_values_extend (self->values, MIN (length, LARGEST_GUESSED), budget, NULL, error);
}

static inline Role
get_role (const SortedHeaps *self, SfHeap heap)
{
  return heap.size < SF_REDUCIBLE_SIZES && !heap.closed ? self->reduction->roles[heap.size]
                                                        : ROLE_MATTERS;
}

static inline guint64
guess (const SortedHeaps *self, guint64 size)
{
  const SfGrundyValues *values = self->reduction->values;

  return self->guesses && sf_grundy_values_cover (values, size)
             ? sf_grundy_values_get (values, size)
             : 0;
}

static inline Level *
get_level (const SortedHeaps *self)
{
  return (Level *) self->levels.data + self->depth;
}

static inline SfHeap *
get_heaps (const SortedHeaps *self, const Level *level)
{
  return (SfHeap *) self->heaps.data + level->first;
}

/* Largest heap first, and from its middle outwards. Heaps of one size, mirror images and the turns
 * of a ring all leave the same sizes, so only one of each is tried. */
static inline gboolean
next_split (Level *level, const SfHeap *heaps, const SfHeapRules *rules)
{
  if (level->left > 0) {
    level->left--;
    return TRUE;
  }
  if (level->take > 0 && (++level->take_index == rules->n_takes ||
                          rules->takes[level->take_index] > heaps[level->heap].size)) {
    level->take_index = 0;
    do
      level->heap++;
    while (level->heap < level->count && heaps[level->heap].size == heaps[level->heap - 1].size);
  }
  if (level->heap == level->count)
    return FALSE;

  level->take = rules->takes[level->take_index];
  level->left = heaps[level->heap].closed ? 0 : (heaps[level->heap].size - level->take) / 2;
  return TRUE;
}

/* Its place in the move order is kept in the state, where apply() finds it. */
static gboolean
next_move (SfState *state, SfMoveIter *iter)
{
  SortedHeaps *self = (SortedHeaps *) state;
  Level *level = get_level (self);
  const SfHeap *heaps = get_heaps (self, level);

  if (sf_move_is_none (iter->move)) {
    *level = (Level){ level->first, level->count };
    for (gsize i = 0; i < level->count; i++)
      level->total ^= guess (self, heaps[i].size);
  }
  for (;; *level = (Level){ level->first, level->count, level->total, TRUE }) {
    while (next_split (level, heaps, &self->reduction->values->rules)) {
      SfHeap heap = heaps[level->heap];
      guint64 total = level->total ^ guess (self, heap.size) ^ guess (self, level->left) ^
                      guess (self, heap.size - level->left - level->take);

      if ((total != 0) == level->second_round) {
        iter->move =
            state->game->impartial->make_move (&state->problem, heap, level->left, level->take);
        return TRUE;
      }
    }
    if (level->second_round)
      return FALSE;
  }
}

static inline void
insert (SfHeap *heaps, gsize *count, SfHeap heap)
{
  gsize i = (*count)++;

  for (; i > 0 && heaps[i - 1].size < heap.size; i--)
    heaps[i] = heaps[i - 1];
  heaps[i] = heap;
}

/* Leaves out the heaps that cannot change who wins. */
static void
reduce (const SortedHeaps *self, Level *level)
{
  SfHeap *heaps = get_heaps (self, level);
  SfHeap smallest_single = { 0 };
  gboolean odd = FALSE;
  gsize kept = 0;

  for (gsize i = 0; i < level->count; i++) {
    Role role = get_role (self, heaps[i]);

    if (role == ROLE_MATTERS) {
      heaps[kept++] = heaps[i];
    } else if (role == ROLE_ONE_MOVE) {
      smallest_single = heaps[i];
      odd = !odd;
    }
  }
  if (odd)
    insert (heaps, &kept, smallest_single);
  level->count = kept;
}

static void
apply (SfState *state, SfMove move)
{
  SortedHeaps *self = (SortedHeaps *) state;
  Level *before = get_level (self);
  Level *after = before + 1;
  const SfHeap *heaps = get_heaps (self, before);
  SfHeap heap = heaps[before->heap];
  guint64 used = before->left + before->take;
  SfHeap *rest;
  gsize count = 0;

  after->first = before->first + before->count;
  rest = get_heaps (self, after);
  for (gsize i = 0; i < before->count; i++) {
    if (i != before->heap)
      rest[count++] = heaps[i];
  }
  insert (rest, &count, (SfHeap){ heap.size - used, heap.start + (guint32) used });
  insert (rest, &count, (SfHeap){ before->left, heap.start });
  after->count = state->cost = count;
  reduce (self, after);
  self->depth++;
}

static void
undo (SfState *state, SfMove move)
{
  ((SortedHeaps *) state)->depth--;
}

static gint64
get_final_value (const SfState *state)
{
  return ((const SortedHeaps *) state)->reduction->values->rules.misere ? 1 : -1;
}

static const guint64 *
encode (SfState *state, gsize *n_words)
{
  const SortedHeaps *self = (SortedHeaps *) state;
  const Level *level = get_level (self);
  const SfHeap *heaps = get_heaps (self, level);
  SfHeapKey key = { self->key.data };

  for (gsize i = 0, count = level->count; i < count; i++)
    sf_heap_key_add (&key, heaps[i]);
  return sf_heap_key_finish (&key, n_words);
}

static gboolean
reserve (SfState *state, SfBudget *budget, GError **error)
{
  SortedHeaps *self = (SortedHeaps *) state;
  gsize first = get_level (self)->first;
  gsize count = get_level (self)->count;

  return sf_buffer_ensure (&self->levels, (self->depth + 2) * sizeof (Level), self->budget,
                           error) &&
         sf_buffer_ensure (&self->heaps, (first + 2 * count + 1) * sizeof (SfHeap), self->budget,
                           error) &&
         sf_buffer_ensure (&self->key, sf_heap_key_get_size (count + 1), self->budget, error);
}

static void
clear (SfState *state)
{
  SortedHeaps *self = (SortedHeaps *) state;

  sf_buffer_clear (&self->levels, self->budget);
  sf_buffer_clear (&self->heaps, self->budget);
  sf_buffer_clear (&self->key, self->budget);
  sf_budget_unref (self->budget);
}

static const SfLogic logic = {
  .clear = clear,
  .next_move = next_move,
  .apply = apply,
  .undo = undo,
  .get_final_value = get_final_value,
  .encode = encode,
  .reserve = reserve,
};

static SfState *
new_empty (const SfProblem *problem, const SfHeapReduction *reduction, SfBudget *budget,
           GError **error)
{
  SortedHeaps *self = sf_state_alloc (sizeof (SortedHeaps), &logic, problem);
  g_autoptr (SfState) state = &self->parent;

  self->reduction = reduction;
  self->budget = sf_budget_ref (budget);
  if (!sf_buffer_allocate (&self->levels, sizeof (Level), budget, error) ||
      !reserve (state, budget, error))
    return NULL;
  return g_steal_pointer (&state);
}

static gboolean
append (SfState *state, SfHeap heap, GError **error)
{
  SortedHeaps *self = (SortedHeaps *) state;
  Level *level = get_level (self);

  get_heaps (self, level)[level->count++] = heap;
  return reserve (state, self->budget, error);
}

static int
compare_heaps (const void *a, const void *b)
{
  const SfHeap *left = a;
  const SfHeap *right = b;

  if (left->size != right->size)
    return left->size > right->size ? -1 : 1;
  return left->start < right->start ? -1 : 1;
}

/* A move ends at most one of the heaps that matter, so the stack is sure to grow with their square.
 * Asking for that much now refuses a hopeless position at once. */
static gboolean
check_room (guint64 n_mattering, SfBudget *budget, GError **error)
{
  guint64 needed = n_mattering * n_mattering / 2 * sizeof (SfHeap);

  if (!sf_budget_reserve (budget, needed, error))
    return FALSE;
  sf_budget_release (budget, needed);
  return sf_budget_work (budget, 8, error);
}

/* Equal heaps that do not matter alone cancel in pairs. So only one of each size is kept where
 * their number is odd and two where it is even, which keeps both the value and every kind of move.
 */
static SfState *
load (const SfState *board, const SfHeapReduction *reduction, gsize most, SfBudget *budget,
      GError **error)
{
  g_autoptr (SfState) state = new_empty (&board->problem, reduction, budget, error);
  SortedHeaps *self = (SortedHeaps *) state;
  guint32 met[SF_REDUCIBLE_SIZES] = { 0 };
  SfHeapPlace place = { 0 };
  guint64 n_mattering = 0;
  gsize count = 0;
  SfHeap *heaps;

  if (!state)
    return NULL;
  while (sf_state_next_heap (board, reduction->values->rules.fewest, &place)) {
    gboolean matters = get_role (self, place.heap) == ROLE_MATTERS;

    n_mattering += matters;
    if (most-- == 0 || !check_room (n_mattering, budget, error) ||
        ((matters || ++met[place.heap.size] <= 2) && !append (state, place.heap, error)))
      return NULL;
  }

  heaps = self->heaps.data;
  for (gsize i = 0; i < get_level (self)->count; i++) {
    guint64 size = heaps[i].size;

    if (size < SF_REDUCIBLE_SIZES && met[size] > 2 && met[size] % 2 == 1)
      met[size] = 1; /* drops this one, and keeps the next */
    else
      heaps[count++] = heaps[i];
  }
  get_level (self)->count = count;
  qsort (heaps, count, sizeof (SfHeap), compare_heaps);
  self->guesses = TRUE;
  return g_steal_pointer (&state);
}

SfState *
sf_sorted_heaps_new (const SfState *state, const SfHeapReduction *reduction, SfBudget *budget,
                     GError **error)
{
  return load (state, reduction, G_MAXSIZE, budget, error);
}

gboolean
sf_sorted_heaps_split (SfState *state, SfHeapSplit split, GError **error)
{
  SortedHeaps *self = (SortedHeaps *) state;
  Level *level = get_level (self);

  level->heap = 0;
  while (get_heaps (self, level)[level->heap].size != split.heap.size)
    level->heap++;
  level->left = split.left;
  level->take = split.heap.size - split.left - split.right;
  apply (state, SF_NO_MOVE);
  return sf_budget_work (self->budget, state->cost, error);
}

static SfState *
decode (const SfSolution *solution, const guint64 *key, gsize n_words)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (SfState) state = new_empty (&solution->problem, solution->data, budget, NULL);
  SfHeap heap;

  for (gsize at = 0; state && sf_heap_key_read (key, n_words, &at, &heap);) {
    if (!append (state, heap, NULL))
      return NULL;
  }
  return g_steal_pointer (&state);
}

static SfState *
follow (const SfSolution *solution, const SfVariation *variation)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (SfState) board = sf_state_new (&solution->problem, variation);
  SfState *state = load (board, solution->data, MOST_FOLLOWED, budget, NULL);

  if (state)
    reduce ((SortedHeaps *) state, get_level ((SortedHeaps *) state));
  return state;
}

static void
describe_column (const SfProblem *problem, SfColumn *column, char **note)
{
  g_autofree char *title = SF_SAY (problem, SF_SAY_HEAPS_COLUMN, 0);

  g_strlcpy (column->title, title, sizeof column->title);
  /* Each heap of a list takes three characters, and at least two cells of the board. */
  column->width = (guint) (MAX (problem->position->length, 12) * 3 / 2 + 2);
  *note = SF_SAY (problem, SF_SAY_HEAPS_LEFT_OUT, .value = sf_heap_reduction_cancels (problem));
}

const SfEncoding sf_sorted_heaps_encoding = {
  .decode = decode,
  .follow = follow,
  .name = sf_heap_key_name,
  .sketch = sf_heap_key_sketch,
  .name_sketch = sf_heap_key_name_sketch,
  .describe_column = describe_column,
  .sorts = TRUE,
};
