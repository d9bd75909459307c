/* The engine on rules that no registered game has: a state with a second coordinate, a gain that
 * depends on the state, and heaps far too large for a board. Each is no more than its logic. */

#include "engine/impartial/sf-grundy.h"
#include "engine/sf-dp.h"
#include "engine/sf-overrides.h"
#include "engine/sf-search.h"
#include "engine/sf-tabulation.h"
#include "sampling.h"

#define MAX_CELLS 9

static const SfOverrides no_overrides;

static SfProblem
make_plain_problem (const SfGame *game, const gint64 *values, gsize length)
{
  gsize n_bytes = length * sizeof *values;

  return (SfProblem){ sf_position_new_take (game, length, g_memdup2 (values, n_bytes), n_bytes),
                      sf_rules_new (game, NULL) };
}

static SfSolution *
solve (const SfSolver *solver, const SfProblem *problem, SfTrace *trace)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (GError) error = NULL;
  SfSolution *solution = sf_solver_run (solver, problem, budget, trace, &error);

  g_assert_no_error (error);
  return solution;
}

/* A move takes 1 to 2m stones from the front, where m is the most taken so far, and scores those
 * that it leaves. It carries the old m in `offset`, for undoing. */
typedef struct {
  SfState parent;
  guint first;
  guint m;
} Growing;

#define GROWING(state) ((Growing *) (state))
#define LENGTH(state) ((guint) (state)->problem.position->length)

static gint64
sum_from (const gint64 *values, guint first, guint length)
{
  return first < length ? values[first] + sum_from (values, first + 1, length) : 0;
}

static gint64
growing_by_definition (const gint64 *values, guint length, guint first, guint m)
{
  gint64 best = first < length ? G_MININT64 : 0;

  for (guint k = 1; k <= 2 * m && first + k <= length; k++) {
    gint64 worth = sum_from (values, first + k, length) -
                   growing_by_definition (values, length, first + k, MAX (m, k));

    best = MAX (best, worth);
  }
  return best;
}

static SfState *
growing_start (const SfProblem *problem)
{
  Growing *self = sf_state_alloc (sizeof (Growing), problem->rules->game->logic, problem);

  self->m = 1;
  return &self->parent;
}

static gboolean
growing_next_move (SfState *state, SfMoveIter *iter)
{
  const Growing *self = GROWING (state);

  iter->move = (SfMove){ self->first, iter->move.width + 1, self->m };
  return iter->move.width <= MIN (2 * self->m, LENGTH (state) - self->first);
}

static gint64
growing_get_gain (const SfState *state, SfMove move)
{
  return sum_from (state->problem.position->cells, GROWING (state)->first + move.width,
                   LENGTH (state));
}

static void
growing_apply (SfState *state, SfMove move)
{
  GROWING (state)->first += move.width;
  GROWING (state)->m = MAX (GROWING (state)->m, move.width);
}

static void
growing_undo (SfState *state, SfMove move)
{
  GROWING (state)->first = move.at;
  GROWING (state)->m = move.offset;
}

static gint64
growing_get_final_value (const SfState *state)
{
  return 0;
}

static SfKey
growing_get_key (const SfState *state)
{
  return GROWING (state)->first * MAX_CELLS + GROWING (state)->m - 1;
}

static SfSpan
get_span (SfMove move)
{
  return (SfSpan){ move.at, 1 };
}

static void
growing_measure (const SfState *state, gsize *n_cells, guint64 *n_states)
{
  *n_states = *n_cells = (LENGTH (state) + 1) * MAX_CELLS;
}

static gsize
growing_locate (const SfState *state)
{
  return growing_get_key (state);
}

static void
growing_load (SfState *state, SfKey key)
{
  GROWING (state)->first = key / MAX_CELLS;
  GROWING (state)->m = key % MAX_CELLS + 1;
}

static gboolean
growing_next_state (SfState *state, gboolean first)
{
  SfKey after = first ? (LENGTH (state) + 1) * MAX_CELLS : growing_get_key (state);

  if (after > 0)
    growing_load (state, after - 1);
  return after > 0;
}

static const SfGame growing_game = {
  .logic = &(const SfLogic){ .start = growing_start,
                             .next_move = growing_next_move,
                             .get_gain = growing_get_gain,
                             .apply = growing_apply,
                             .undo = growing_undo,
                             .get_final_value = growing_get_final_value,
                             .get_key = growing_get_key,
                             .get_span = get_span },
  .shape = &(const SfTableShape){ .measure = growing_measure,
                                  .locate = growing_locate,
                                  .load = growing_load,
                                  .next_state = growing_next_state },
  .scoring = &sf_scoring_points,
  .overrides = &no_overrides,
};

static void
test_second_coordinate (void)
{
  static const SfSolver solvers[] = {
    { .flags = SF_SOLVER_CALLS, .solve = sf_search_solve },
    { .flags = SF_SOLVER_CALLS | SF_SOLVER_STORES, .solve = sf_search_solve },
    { .flags = SF_SOLVER_CALLS | SF_SOLVER_PRUNES, .solve = sf_search_solve },
    { .flags = SF_SOLVER_STORES, .solve = sf_tabulate },
  };
  g_autoptr (GRand) rand = start_random_test (1);

  for (guint round = 0; round < 100; round++) {
    guint length = round % (MAX_CELLS + 1);
    gint64 values[MAX_CELLS] = { 0 };
    g_auto (SfProblem) problem = { 0 };
    g_autoptr (SfSolution) plain = NULL;

    for (guint i = 0; i < length; i++) {
      values[i] = g_rand_int_range (rand, -9, 10);
      g_test_message ("stone %u: %d", i, (int) values[i]);
    }
    problem = make_plain_problem (&growing_game, values, length);
    plain = solve (&solvers[0], &problem, NULL);

    for (guint i = 0; i < G_N_ELEMENTS (solvers); i++) {
      g_autoptr (SfTrace) trace = sf_trace_new (&problem, &solvers[i], SF_MAX_STEPS);
      g_autoptr (SfSolution) solution = solve (&solvers[i], &problem, round % 3 ? trace : NULL);

      g_assert_cmpint (solution->value, ==, growing_by_definition (values, length, 0, 1));
      g_assert_cmpint (solution->scores[0], ==, plain->scores[0]);
    }
  }
}

/* Kayles on heaps: a move takes 1 or 2 from heap `at`, and leaves `offset` before them. Only first
 * moves are asked for, so the state never changes. */

static guint64
get_size (const SfState *state, gsize heap)
{
  return (guint64) ((const gint64 *) state->problem.position->cells)[heap];
}

static SfState *
kayles_start (const SfProblem *problem)
{
  return sf_state_alloc (sizeof (SfState), problem->rules->game->logic, problem);
}

static gboolean
kayles_next_move (SfState *state, SfMoveIter *iter)
{
  SfMove *move = &iter->move;

  *move = move->width == 2 ? (SfMove){ move->at, 1, move->offset + 1 }
                           : (SfMove){ move->at, move->width + 1, move->offset };
  while (move->at < LENGTH (state) && move->offset + move->width > get_size (state, move->at))
    *move = (SfMove){ move->at + 1, 1 };
  return move->at < LENGTH (state);
}

static SfHeapRules
kayles_get_rules (const SfRules *rules)
{
  return (SfHeapRules){ { 1, 2 }, 2, 1, 2 };
}

static gboolean
kayles_find_heap (const SfState *state, gsize from, gsize limit, guint64 least, SfHeapPlace *out)
{
  for (; from < MIN (limit, LENGTH (state)); from++) {
    *out = (SfHeapPlace){ { get_size (state, from), (guint32) from }, from, from + 1 };
    if (out->heap.size >= least)
      return TRUE;
  }
  return FALSE;
}

static SfSplit
kayles_split (const SfState *state, SfMove move)
{
  guint64 size = get_size (state, move.at);

  return (SfSplit){ { size, move.at }, move.offset, size - move.offset - move.width };
}

static const SfGame kayles_game = {
  .logic = &(const SfLogic){ .start = kayles_start, .next_move = kayles_next_move },
  .impartial = &(const SfImpartial){ kayles_get_rules, kayles_find_heap, kayles_split },
  .scoring = &sf_scoring_win_or_lose,
  .overrides = &no_overrides,
};

/* Kayles has period 12 from 71 on, so a run of the flip game can stand in for any heap. */
static gint64
get_kayles_value (guint64 size)
{
  g_autofree char *text = g_strdup_printf ("-+{%u}", (guint) (size < 72 ? size : 72 + size % 12));
  g_auto (SfProblem) problem = parse_problem (FLIP, size > 0 ? text : "-");
  g_autoptr (SfSolution) solution = NULL;

  change_rule (&problem, "width", "1,2");
  solution = solve (&sf_flip_grundy, &problem, NULL);
  return solution->grundy;
}

static void
test_giant_heaps (void)
{
  static const SfSolver grundy = { .solve = sf_grundy_solve };
  const gint64 sizes[] = { G_GINT64_CONSTANT (1000000000000000000), 5, 0, 5 };
  g_auto (SfProblem) problem = make_plain_problem (&kayles_game, sizes, G_N_ELEMENTS (sizes));
  g_autoptr (SfSolution) solution = solve (&grundy, &problem, NULL);

  g_assert_cmpint (solution->grundy, ==, get_kayles_value (sizes[0]));
  g_assert_cmpuint (solution->n_best_moves, ==, SF_MAX_BEST_MOVES);
  for (guint i = 0; i < solution->n_best_moves; i++) {
    SfMove move = solution->best_moves[i];

    g_assert_cmpint (get_kayles_value (move.offset) ^
                         get_kayles_value (sizes[0] - move.offset - move.width),
                     ==, 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/further-games/second-coordinate", test_second_coordinate);
  g_test_add_func ("/further-games/giant-heaps", test_giant_heaps);
  return g_test_run ();
}
