#include "heaps-reference.h"

#include <math.h>

#define MOST_HEAPS 64

static gboolean
is_code (const char *rule)
{
  return strchr (rule, '.') || g_str_equal (rule, "grundy");
}

SfProblem
make_heaps (const char *rule, gboolean misere, const char *sizes)
{
  SfProblem problem = parse_problem (HEAPS, sizes);

  change_rule (&problem, is_code (rule) ? "code" : "take", rule);
  change_rule (&problem, "misere", misere ? "true" : "false");
  return problem;
}

SfSolution *
solve_heaps (const SfProblem *problem, const char *solver, GError **error)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);

  return sf_solver_run (sf_solver_find (HEAPS, solver, NULL), problem, budget, NULL, error);
}

guint
get_digit (const char *rule, guint64 count)
{
  guint64 root = (guint64) llround (sqrt ((double) count));

  if (g_str_equal (rule, "grundy"))
    return count == 0 ? 4 : 0;
  if (is_code (rule))
    return count + 1 < strlen (rule) ? (guint) (rule[count + (count > 0)] - '0') : 0;
  if (count == 0 || g_str_equal (rule, "any") || g_str_equal (rule, "squares"))
    return count > 0 && (*rule == 'a' || root * root == count) ? 3 : 0;

  for (char *at = (char *) rule; *at; at += *at == ',') {
    guint64 low = g_ascii_strtoull (at, &at, 10);
    guint64 high = *at == '-' ? g_ascii_strtoull (at + 1, &at, 10) : low;

    if (low <= count && count <= high)
      return 3;
  }
  return 0;
}

guint *
work_out_heap_values (const char *rule, guint last)
{
  guint *g = g_new0 (guint, last + 1);
  g_autofree guint *seen_at = g_new0 (guint, 2 * last + 2);
  g_autoptr (GArray) takes = g_array_new (FALSE, FALSE, sizeof (guint[2]));
  guint unequal = g_str_equal (rule, "grundy");

  for (guint count = 0; count <= last; count++) {
    if (get_digit (rule, count) != 0)
      g_array_append_vals (takes, (guint[]){ count, get_digit (rule, count) }, 1);
  }
  for (guint n = 1; n <= last; n++) {
    const guint *take = (guint *) takes->data;

    for (guint i = 0; i < takes->len && take[0] <= n; i++, take += 2) {
      guint rest = n - take[0];

      if (take[1] & (rest == 0 ? 1 : 2))
        seen_at[g[rest]] = n;
      for (guint a = 1, end = take[1] & 4 ? (rest + 2 - unequal) / 2 : 0; a < end; a++)
        seen_at[g[a] ^ g[rest - a]] = n;
    }
    while (seen_at[g[n]] == n)
      g[n]++;
  }
  return g;
}

typedef struct {
  const char *rule;
  gboolean misere;
  GHashTable *known;
} Search;

static gboolean wins (Search *self, const guint *sizes, guint n_heaps, GString *moves);

static gboolean
wins_after (Search *self, const guint *sizes, guint n_heaps, guint at, guint a, guint b)
{
  guint after[MOST_HEAPS];
  guint count = 0;

  for (guint i = 0; i <= n_heaps; i++) {
    guint size = i == n_heaps ? a : i == at ? b : sizes[i];
    guint place = count;

    for (; size > 0 && place > 0 && after[place - 1] > size; place--)
      after[place] = after[place - 1];
    after[place] = size;
    count += size > 0;
  }
  return !wins (self, after, count, NULL);
}

static gboolean
wins (Search *self, const guint *sizes, guint n_heaps, GString *moves)
{
  g_autoptr (GBytes) key = g_bytes_new (sizes, n_heaps * sizeof *sizes);
  gboolean has_move = FALSE;
  gboolean won = FALSE;
  gpointer known;

  if (g_hash_table_lookup_extended (self->known, key, NULL, &known))
    return known != NULL;

  for (guint at = 0; at < n_heaps; at++) {
    for (guint take = 0; take <= sizes[at]; take++) {
      guint rest = sizes[at] - take;

      for (guint a = 0; 2 * a <= rest; a++) {
        guint n_parts = (a > 0) + (rest > 0);

        if (!(get_digit (self->rule, take) >> n_parts & 1) || (*self->rule == 'g' && 2 * a == rest))
          continue;
        has_move = TRUE;
        if (wins_after (self, sizes, n_heaps, at, a, rest - a)) {
          won = TRUE;
          if (moves)
            g_string_append_printf (moves, "%u:%u:%u;", at, take, a);
        }
      }
    }
  }
  won = has_move ? won : self->misere;
  g_hash_table_insert (self->known, g_steal_pointer (&key), GINT_TO_POINTER (won));
  return won;
}

char *
search_heaps (const char *rule, gboolean misere, const guint *sizes, guint n_heaps)
{
  g_autoptr (GHashTable) known =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  GString *moves = g_string_new (NULL);

  return g_string_free (moves, !wins (&(Search){ rule, misere, known }, sizes, n_heaps, moves));
}
