#include "checker/sf-judge.h"

/* For a judge that states no limit. Sums then fit into 32 bits, as its solutions take for granted.
 */
#define UNSTATED_VALUE 10000
#define UNSTATED_LARGEST_CASES 5

/* Rules remember their Grundy values, which take seconds to find, so all checks share them. */
static SfRules *
share_rules (const SfNamedProblem *problem)
{
  static GMutex mutex;
  static GHashTable *shared;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (!shared)
    shared = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (shared, problem))
    g_hash_table_insert (shared, (gpointer) problem, sf_named_problem_new_rules (problem));
  return sf_rules_ref (g_hash_table_lookup (shared, problem));
}

void
sf_judge_init (SfJudge *self, const SfNamedProblem *problem, GCancellable *cancellable)
{
  *self = (SfJudge){
    .problem = problem,
    .rules = share_rules (problem),
    .range = problem->limits.values,
    .budget = sf_budget_new (cancellable),
  };
  if (self->rules->game->notation->symbols)
    self->kind = SF_ARGUMENT_STRING;
  else if (problem->limits.max_length == 1)
    self->kind = SF_ARGUMENT_NUMBER;
  if (self->range.high == G_MAXINT64)
    self->range = (SfValueRange){ -UNSTATED_VALUE, UNSTATED_VALUE };
}

void
sf_judge_clear (SfJudge *self)
{
  g_clear_pointer (&self->rules, sf_rules_unref);
  g_clear_pointer (&self->budget, sf_budget_unref);
}

guint64
sf_judge_get_size (const SfJudge *self, const SfTestCase *input)
{
  return self->kind == SF_ARGUMENT_NUMBER ? (guint64) input->values[0] : input->length;
}

guint64
sf_judge_get_largest_size (const SfJudge *self)
{
  return self->kind == SF_ARGUMENT_NUMBER ? (guint64) self->range.high
                                          : self->problem->limits.max_length;
}

gint64
sf_judge_get_plain_value (const SfJudge *self, guint rank)
{
  if (self->range.low >= 0)
    return MIN (self->range.low + rank, self->range.high);
  return rank % 2 ? (rank + 1) / 2 : -(gint64) (rank / 2);
}

gboolean
sf_judge_fit (const SfJudge *self, SfTestCase *input)
{
  const SfJudgeLimits *limits = &self->problem->limits;
  gint64 sum = 0;
  gsize run = 0;

  if (input->length < limits->min_length || input->length > limits->max_length ||
      (limits->even_length && input->length % 2 != 0))
    return FALSE;
  for (gint64 *value = input->values; value < input->values + input->length; value++) {
    *value = CLAMP (*value, self->range.low, self->range.high);
    if (limits->max_run > 0 && run == limits->max_run)
      *value = 0;
    run = *value != 0 ? run + 1 : 0;
    sum += *value;
  }
  if (limits->odd_sum && sum % 2 == 0)
    input->values[0] += input->values[0] > self->range.low ? -1 : 1;
  return TRUE;
}

gsize
sf_judge_count_together (const SfJudge *self, SfTestCase *const *cases, gsize n_cases)
{
  const SfJudgeLimits *limits = &self->problem->limits;
  gsize room = limits->max_total_length;
  gsize count = 0;

  if (self->problem->layout == SF_LAYOUT_ARGUMENT ||
      (self->problem->layout == SF_LAYOUT_COUNTED && self->kind != SF_ARGUMENT_NUMBER))
    return 1;
  if (limits->max_cases > 0)
    return MIN (n_cases, limits->max_cases);
  if (room == 0)
    room = UNSTATED_LARGEST_CASES * limits->max_length;
  for (; count < n_cases && cases[count]->length <= room; count++)
    room -= cases[count]->length;
  return count;
}

void
sf_judge_write_case (const SfJudge *self, const SfTestCase *input, SfListStyle style, GString *text)
{
  gboolean bracketed = self->kind == SF_ARGUMENT_LIST && style == SF_LIST_BRACKETED;
  char number[24];

  if (self->kind == SF_ARGUMENT_LIST && style == SF_LIST_COUNTED)
    g_string_append_printf (text, "%" G_GSIZE_FORMAT "\n", input->length);
  g_string_append (text, bracketed ? "[" : "");
  for (gsize i = 0; i < input->length; i++) {
    if (self->kind == SF_ARGUMENT_STRING) {
      g_string_append_c (text, self->rules->game->notation->symbols[input->values[i]]);
      continue;
    }
    if (i > 0)
      g_string_append_c (text, bracketed ? ',' : ' ');
    g_snprintf (number, sizeof number, "%" G_GINT64_FORMAT, input->values[i]);
    g_string_append (text, number);
  }
  g_string_append (text, bracketed ? "]\n" : "\n");
}

char *
sf_judge_write_input (const SfJudge *self, SfTestCase *const *cases, gsize n_cases,
                      SfListStyle style)
{
  SfJudgeLayout layout = self->problem->layout;
  GString *text = g_string_new (NULL);

  if (layout == SF_LAYOUT_CASES ||
      (layout == SF_LAYOUT_COUNTED && self->kind == SF_ARGUMENT_NUMBER))
    g_string_append_printf (text, "%" G_GSIZE_FORMAT "\n", n_cases);
  for (gsize i = 0; i < n_cases; i++)
    sf_judge_write_case (self, cases[i], style, text);
  if (layout == SF_LAYOUT_UNTIL_ZERO)
    g_string_append (text, "0\n");
  return g_string_free (text, FALSE);
}

SfPosition *
sf_judge_new_position (const SfJudge *self, const SfTestCase *input)
{
  return sf_position_new (self->rules->game, input->values, input->length, NULL);
}

SfSolution *
sf_judge_solve (SfJudge *self, SfRules *rules, SfPosition *position, GError **error)
{
  self->budget->calls = self->budget->memory = 0;
  return sf_solver_run_for_value (rules->game->default_solver (rules),
                                  &(SfProblem){ position, rules }, self->budget, error);
}

SfPhrase
sf_judge_name_answer (const SfJudge *self, gint64 value, gint64 first_score)
{
  return sf_named_problem_get_answer (self->problem,
                                      &(SfSolution){ .value = value, .scores = { first_score } });
}

gboolean
sf_judge_mark (SfJudge *self, SfTestCase *input, GError **error)
{
  g_autoptr (SfPosition) position = sf_judge_new_position (self, input);
  g_autoptr (SfSolution) solution = sf_judge_solve (self, self->rules, position, error);

  if (solution)
    input->expected = g_strdup (sf_named_problem_get_answer (self->problem, solution).text);
  return solution != NULL;
}
