#include "checker/sf-shrink.h"

/* A long input is only changed at this many places of each kind, spread over it. */
#define MOST_PLACES 32
/* The values of an input up to this long are also changed one by one, in many ways. */
#define LONGEST_TO_POLISH 64
#define N_PLAIN_VALUES 3

typedef struct {
  SfTester *tester;
  SfTestCase *best;
  double deadline;
  GHashTable *tried;     /* a set of the hashes of cases */
  GPtrArray *candidates; /* for the next run */
} Shrinker;

/* Adds the candidates that change `width` values from `at` on. */
typedef void (*Change) (Shrinker *self, gsize at, gsize width);

static guint64
rank (gint64 value)
{
  return value > 0 ? 2 * (guint64) value - 1 : 2 * (guint64) -value;
}

/* By length, then by the size of the values, then by how late the large ones come. */
static gboolean
is_smaller (const SfTestCase *a, const SfTestCase *b)
{
  gint64 difference = 0;

  if (a->length != b->length)
    return a->length < b->length;
  for (gsize i = 0; i < a->length; i++)
    difference += (gint64) rank (a->values[i]) - (gint64) rank (b->values[i]);
  for (gsize i = 0; i < a->length && difference == 0; i++)
    difference = (gint64) rank (a->values[i]) - (gint64) rank (b->values[i]);
  return difference < 0;
}

/* Takes over `candidate`. */
static void
propose (Shrinker *self, SfTestCase *candidate)
{
  if (sf_judge_fit (self->tester->judge, candidate) && is_smaller (candidate, self->best) &&
      !g_hash_table_contains (self->tried, GUINT_TO_POINTER (sf_test_case_hash (candidate))))
    g_ptr_array_add (self->candidates, candidate);
  else
    sf_test_case_unref (candidate);
}

static SfTestCase *
copy_without (const SfTestCase *input, gsize at, gsize width)
{
  SfTestCase *copy = sf_test_case_new (input->values, input->length - width);

  memcpy (copy->values + at, input->values + at + width, (copy->length - at) * sizeof (gint64));
  return copy;
}

static void
cut (Shrinker *self, gsize at, gsize width)
{
  propose (self, copy_without (self->best, at, width));
}

/* Where a sum is what fails, fewer values will do if each is as large as can be. */
static void
concentrate (Shrinker *self, gsize at, gsize width)
{
  SfTestCase *copy = at == 0 ? copy_without (self->best, 0, width) : NULL;

  if (!copy)
    return;
  for (gsize j = 0; j < copy->length; j++)
    copy->values[j] = self->tester->judge->range.high;
  propose (self, copy);
}

static void
flatten (Shrinker *self, gsize at, gsize width)
{
  for (guint i = 0; i < N_PLAIN_VALUES; i++) {
    SfTestCase *copy = copy_without (self->best, 0, 0);

    for (gsize j = at; j < at + width; j++)
      copy->values[j] = sf_judge_get_plain_value (self->tester->judge, i);
    propose (self, copy);
  }
}

static void
halve (Shrinker *self, gsize at, gsize width)
{
  SfTestCase *copy = copy_without (self->best, 0, 0);

  for (gsize j = at; j < at + width; j++)
    copy->values[j] /= 2;
  propose (self, copy);
}

/* Moves the values towards 0 by the same step, longest first: a binary search for where the failure
 * starts. */
static void
lower (Shrinker *self, gsize at, gsize width)
{
  for (gint64 step = ABS (self->best->values[at]); step > 0; step /= 2) {
    SfTestCase *copy = copy_without (self->best, 0, 0);

    for (gsize j = at; j < at + width; j++)
      copy->values[j] -= copy->values[j] > 0 ? step : -step;
    propose (self, copy);
  }
}

/* Where the values only fail together, one can go if a neighbour stands in for both. */
static void
merge (Shrinker *self, gsize at, gsize width)
{
  const gint64 *values = self->best->values + at;
  SfTestCase *swapped;

  if (width != 2)
    return;
  for (int sign = 1; sign >= -1; sign -= 2) {
    SfTestCase *merged = copy_without (self->best, at, 1);

    merged->values[at] = values[0] + sign * values[1];
    propose (self, merged);
  }
  swapped = copy_without (self->best, 0, 0);
  swapped->values[at] = values[1];
  swapped->values[at + 1] = values[0];
  propose (self, swapped);
}

static double
get_seconds_left (const Shrinker *self)
{
  return self->deadline - sf_program_get_clock (self->tester->program);
}

/* Makes a change of one width for as long as that gives a smaller failure. */
static gboolean
repeat (Shrinker *self, Change change, gsize width, GError **error)
{
  SfTestCase *found = self->best;

  while (found && width <= self->best->length && get_seconds_left (self) > 0) {
    gsize last = self->best->length - width;
    gsize n_places = last < MOST_PLACES ? last : MIN (last / width + 1, MOST_PLACES);

    g_ptr_array_set_size (self->candidates, 0);
    for (gsize i = 0; i <= n_places; i++)
      change (self, i < n_places ? last - i * last / n_places : 0, width);
    if (!sf_tester_run (self->tester, self->candidates,
                        SF_VERDICTS (sf_test_case_get_verdict (self->best)),
                        get_seconds_left (self), &found, error))
      return FALSE;

    for (guint i = 0; i < self->candidates->len && self->candidates->pdata[i] != found; i++)
      g_hash_table_add (self->tried,
                        GUINT_TO_POINTER (sf_test_case_hash (self->candidates->pdata[i])));
    if (found && found->n_together > 0)
      g_clear_pointer (&found, sf_test_case_unref);
    if (found) {
      sf_test_case_unref (self->best);
      self->best = found;
    }
  }
  return TRUE;
}

static gboolean
sweep (Shrinker *self, Change change, GError **error)
{
  for (gsize width = self->best->length; width > 0; width = width > 6 ? width / 2 : width - 1) {
    if (!repeat (self, change, width, error))
      return FALSE;
    /* The values of a long input are only changed in large blocks. */
    if (change != cut && self->best->length > LONGEST_TO_POLISH &&
        (change != flatten || width < self->best->length / 4))
      break;
  }
  return TRUE;
}

SfTestCase *
sf_shrink (SfTester *tester, SfTestCase *failure, double seconds, GError **error)
{
  static const Change changes[] = { cut, concentrate, flatten, halve, merge, lower };
  g_autoptr (GHashTable) tried = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) candidates = sf_test_cases_new ();
  Shrinker self = { tester, sf_test_case_ref (failure),
                    sf_program_get_clock (tester->program) + seconds, tried, candidates };
  gsize n_in_vain = 0;

  for (gsize i = 0; n_in_vain < G_N_ELEMENTS (changes); i++) {
    g_autoptr (SfTestCase) before = sf_test_case_ref (self.best);

    if (!sweep (&self, changes[i % G_N_ELEMENTS (changes)], error)) {
      sf_test_case_unref (self.best);
      return NULL;
    }
    n_in_vain = self.best == before ? n_in_vain + 1 : 0;
  }
  return self.best;
}
