#include "stones-reference.h"

Options
reference_list (const Reference *self, guint low, guint high)
{
  Options options = { 0 };

  for (guint k = 1; k <= high - low; k++) {
    if (self->takes[k])
      options.at[options.length++] = (Option){ { low, k }, .low = low + k, .high = high };
    if (self->takes[k] && self->ends && k < high - low)
      options.at[options.length++] = (Option){ { high - k, k }, .low = low, .high = high - k };
  }

  for (Option *option = options.at; option < options.at + options.length; option++) {
    for (guint i = 0; i < option->move.width; i++)
      option->gain += self->values[option->move.at + i];
    option->worth = option->gain - self->leads[option->low][option->high];
  }
  return options;
}

Options
reference_list_best (const Reference *self, guint low, guint high)
{
  Options all = reference_list (self, low, high);
  Options best = { 0 };

  for (guint i = 0; i < all.length; i++) {
    if (best.length > 0 && all.at[i].worth > best.at[0].worth)
      best.length = 0;
    if (best.length == 0 || all.at[i].worth == best.at[0].worth)
      best.at[best.length++] = all.at[i];
  }
  return best;
}

Options
reference_main_line (const Reference *self)
{
  Options line = { 0 };

  for (Options best = reference_list_best (self, 0, self->n); best.length > 0;
       best = reference_list_best (self, best.at[0].low, best.at[0].high))
    line.at[line.length++] = best.at[0];
  return line;
}

static char *
choose_takes (Reference *self, GRand *rand)
{
  GString *text = g_string_new (NULL);
  guint reach = (guint) g_rand_int_range (rand, 1, g_rand_boolean (rand) ? 5 : MAX_STONES + 1);
  gboolean any = g_rand_int_range (rand, 0, 10) == 0;
  gboolean gaps = g_rand_boolean (rand);

  for (guint k = 1; k <= MAX_STONES; k++) {
    self->takes[k] = any || k == reach || (k < reach && (!gaps || g_rand_boolean (rand)));
    if (self->takes[k])
      g_string_append_printf (text, "%s%u", text->len > 0 ? "," : "", k);
  }
  if (any)
    g_string_assign (text, "any");
  return g_string_free (text, FALSE);
}

static void
choose_values (Reference *self, GRand *rand)
{
  int spread = g_rand_boolean (rand) ? 2 : 50;
  gint64 magnitude = 0;

  for (guint i = 0; i < self->n; i++) {
    self->values[i] = g_rand_int_range (rand, -spread, spread + 1);
    magnitude += ABS (self->values[i]);
  }
  if (magnitude > 0 && g_rand_int_range (rand, 0, 5) == 0) {
    for (guint i = 0; i < self->n; i++)
      self->values[i] *= SF_STONES_MAX_MAGNITUDE / magnitude;
  }
}

Reference *
reference_new (guint32 seed, guint max_stones)
{
  g_autoptr (GRand) rand = start_random_test (seed);
  Reference *self = g_new0 (Reference, 1);
  g_autofree char *take = choose_takes (self, rand);

  self->n = (guint) g_rand_int_range (rand, 0, (int) max_stones + 1);
  self->ends = g_rand_boolean (rand);
  choose_values (self, rand);
  self->problem = make_row (take, self->ends ? "ends" : "front", self->values, self->n);
  log_problem (&self->problem);

  for (guint low = self->n; low-- > 0;) {
    for (guint high = low + 1; high <= self->n; high++)
      self->leads[low][high] = reference_list_best (self, low, high).at[0].worth;
  }
  return self;
}

void
reference_free (Reference *self)
{
  sf_problem_clear (&self->problem);
  g_free (self);
}

SfProblem
make_row (const char *take, const char *from, const gint64 *values, gsize n)
{
  SfProblem problem = {
    sf_position_new (STONES, values, n, NULL),
    sf_rules_new (STONES, &(SfPreset){ .values = { take, from } }),
  };

  g_assert_nonnull (problem.position);
  g_assert_nonnull (problem.rules);
  return problem;
}

SfProblem
make_random_problem (const char *take, const char *from, gsize n, gint64 spread)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) n);
  g_autofree gint64 *values = g_new (gint64, n);

  for (gsize i = 0; i < n; i++)
    values[i] = (gint64) (g_rand_double (rand) * (double) (2 * spread + 1)) - spread;
  return make_row (take, from, values, n);
}

SfSolution *
solve_with (const char *solver, const SfProblem *problem)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (GError) error = NULL;
  SfSolution *solution =
      sf_solver_run (sf_solver_find (STONES, solver, NULL), problem, budget, NULL, &error);

  g_assert_no_error (error);
  return solution;
}

void
assert_moves (const SfMove *moves, guint n_moves, Options expected)
{
  g_assert_cmpuint (n_moves, ==, expected.length);
  for (guint i = 0; i < n_moves; i++) {
    g_assert_cmpuint (moves[i].at, ==, expected.at[i].move.at);
    g_assert_cmpuint (moves[i].width, ==, expected.at[i].move.width);
  }
}
