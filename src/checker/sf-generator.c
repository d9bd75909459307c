#include "checker/sf-generator.h"

#include "engine/sf-random.h"

#define N_PLAIN_VALUES 5
#define N_TINY 4000
#define N_TINY_NUMBERS 10000
#define N_EXTREME 1400
#define N_RANDOM 12000
#define LONGEST_SMALL_LIST 10
/* A string has fewer kinds of cell, and half of them give no move. */
#define LONGEST_SMALL_STRING 18

/* Up to this size each step is a sixth, and from there on the size is multiplied. */
#define LAST_SHORT_STEP 64
#define LONG_STEP 4
/* The cases of one size have about this many values in all. */
#define VALUES_PER_SIZE 4000
#define FEWEST_PER_SIZE 3
#define MOST_PER_SIZE 100
#define FEWEST_IN_A_CROWD 10000

/* In the order in which they are tried at a size. */
typedef enum {
  PATTERN_PLAIN,
  PATTERN_HIGH,
  PATTERN_RANDOM,
  PATTERN_SMALL,
  PATTERN_LOW,
  PATTERN_BALANCED, /* the values have an exclusive or of 0, which chance would hardly bring */
  PATTERN_NEARLY_HIGH,
  PATTERN_GAPS,
  PATTERN_EXTREMES,
  PATTERN_EQUAL,
  PATTERN_ALTERNATING,
  PATTERN_RISING,
  PATTERN_FALLING,
  PATTERN_MIRRORED,
  PATTERN_ANY_MAGNITUDE,
  PATTERN_MODEST,
  N_PATTERNS,
} Pattern;

struct SfGenerator {
  const SfJudge *judge;
  GRand *rand;
  GHashTable *made; /* a set of SfTestCase */
};

SfGenerator *
sf_generator_new (const SfJudge *judge, guint64 seed)
{
  SfGenerator *self = g_new (SfGenerator, 1);

  *self = (SfGenerator){
    judge,
    sf_random_new (seed),
    g_hash_table_new_full (sf_test_case_hash, sf_test_case_equal,
                           (GDestroyNotify) sf_test_case_unref, NULL),
  };
  return self;
}

void
sf_generator_free (SfGenerator *self)
{
  g_rand_free (self->rand);
  g_hash_table_unref (self->made);
  g_free (self);
}

/* Takes over `input`. */
static void
add (SfGenerator *self, GPtrArray *cases, SfTestCase *input)
{
  if (sf_judge_fit (self->judge, input) && !g_hash_table_contains (self->made, input)) {
    g_hash_table_add (self->made, sf_test_case_ref (input));
    g_ptr_array_add (cases, input);
  } else {
    sf_test_case_unref (input);
  }
}

static gint64
draw (SfGenerator *self, gint64 low, gint64 high)
{
  return sf_random_in_range (self->rand, (SfValueRange){ low, high });
}

static gint64
draw_within (SfGenerator *self, gint64 magnitude)
{
  return draw (self, MAX (self->judge->range.low, -magnitude),
               MIN (self->judge->range.high, magnitude));
}

static gint64
draw_value (SfGenerator *self, Pattern pattern, const SfTestCase *input, gsize index)
{
  SfValueRange range = self->judge->range;
  gint64 width = range.high - range.low;
  gint64 plain = sf_judge_get_plain_value (self->judge, 0);
  gint64 rise = width * (gint64) index / (gint64) input->length + draw (self, 0, 1);

  switch (pattern) {
  case PATTERN_PLAIN:
    return plain;
  case PATTERN_HIGH:
    return range.high;
  case PATTERN_LOW:
    return range.low + draw (self, 0, width / 10);
  case PATTERN_SMALL:
    return draw_within (self, 4);
  case PATTERN_MODEST:
    return draw_within (self, 20);
  case PATTERN_NEARLY_HIGH:
    return range.high - (draw (self, 0, 3) == 0 ? draw (self, 0, MAX (width / 10, 1)) : 0);
  case PATTERN_GAPS:
    return draw (self, 0, 3 + (gint64) input->length / 8) == 0 ? draw_within (self, width) : plain;
  case PATTERN_EXTREMES:
    return draw (self, 0, 1) ? range.low + draw (self, 0, 1) : range.high - draw (self, 0, 1);
  case PATTERN_EQUAL:
    return index > 0 ? input->values[0] : draw_within (self, width);
  case PATTERN_ALTERNATING:
    return index > 1 ? input->values[index - 2] : draw_within (self, width);
  case PATTERN_RISING:
    return range.low + rise;
  case PATTERN_FALLING:
    return range.high - rise;
  case PATTERN_MIRRORED:
    return 2 * index >= input->length ? input->values[input->length - 1 - index]
                                      : draw_within (self, width);
  case PATTERN_ANY_MAGNITUDE:
    return draw_within (self, G_GINT64_CONSTANT (1) << draw (self, 1, g_bit_storage (width)));
  default:
    return draw (self, range.low, range.high);
  }
}

static SfTestCase *
draw_case (SfGenerator *self, Pattern pattern, gsize length)
{
  SfTestCase *input = sf_test_case_new (NULL, length);
  gint64 balance = 0;

  for (gsize i = 0; i < length; i++)
    balance ^= input->values[i] = draw_value (self, pattern, input, i);
  if (pattern == PATTERN_BALANCED)
    input->values[length - 1] ^= balance;
  return input;
}

/* Shorter rows first, and those of one length as in a dictionary. */
static void
enumerate (SfGenerator *self, GPtrArray *cases, const gint64 *values, guint n_values, guint most)
{
  const SfJudgeLimits *limits = &self->judge->problem->limits;
  guint64 count = n_values;

  for (gsize length = 1; length <= limits->max_length && count <= 4 * (guint64) most; length++) {
    for (guint64 i = 0; i < count && cases->len < most; i++) {
      SfTestCase *input = sf_test_case_new (NULL, length);
      guint64 digits = i;

      for (gsize at = length; at > 0; at--, digits /= n_values)
        input->values[at - 1] = values[digits % n_values];
      add (self, cases, input);
    }
    count *= n_values;
  }
}

GPtrArray *
sf_generator_make_small (SfGenerator *self, SfStage stage, guint most)
{
  const SfJudge *judge = self->judge;
  gsize longest = judge->kind == SF_ARGUMENT_STRING ? LONGEST_SMALL_STRING : LONGEST_SMALL_LIST;
  guint n_values = (guint) MIN (N_PLAIN_VALUES, judge->range.high - judge->range.low + 1);
  GPtrArray *cases = sf_test_cases_new ();
  gint64 values[N_PLAIN_VALUES];

  for (guint i = 0; i < N_PLAIN_VALUES; i++)
    values[i] = sf_judge_get_plain_value (judge, i);

  /* A single number is its own size, so only the first are small. */
  if (judge->kind == SF_ARGUMENT_NUMBER) {
    for (guint i = 0; stage == SF_STAGE_TINY && i < MIN (most, N_TINY_NUMBERS); i++)
      add (self, cases, sf_test_case_new (&(gint64){ sf_judge_get_plain_value (judge, i) }, 1));
  } else if (stage == SF_STAGE_TINY) {
    enumerate (self, cases, values, n_values, MIN (most, N_TINY));
  } else if (stage == SF_STAGE_EXTREME) {
    enumerate (self, cases, (gint64[]){ values[0], values[1], judge->range.high, judge->range.low },
               judge->range.low < 0 ? 4 : 3, MIN (most, N_EXTREME));
  } else {
    longest = MIN (longest, judge->problem->limits.max_length);
    for (guint i = 0; i < 8 * N_RANDOM && cases->len < MIN (most, N_RANDOM); i++)
      add (self, cases, draw_case (self, i % N_PATTERNS, (gsize) draw (self, 1, (gint64) longest)));
  }
  return cases;
}

guint64
sf_generator_get_next_size (const SfGenerator *self, guint64 size)
{
  guint64 largest = sf_judge_get_largest_size (self->judge);
  guint64 next = size < LAST_SHORT_STEP ? size + size / 6 : size * LONG_STEP;

  if (size >= largest)
    return 0;
  /* An even size suits every judge. */
  next = MAX (next, LONGEST_SMALL_LIST + 1);
  next += next % 2;
  return size >= LAST_SHORT_STEP && 2 * next > largest ? largest : MIN (next, largest);
}

GPtrArray *
sf_generator_make_sized (SfGenerator *self, guint64 size)
{
  const SfJudge *judge = self->judge;
  gboolean is_largest = size == sf_judge_get_largest_size (judge);
  guint64 count = CLAMP (VALUES_PER_SIZE / size, FEWEST_PER_SIZE, MOST_PER_SIZE);
  GPtrArray *cases = sf_test_cases_new ();

  if (judge->kind == SF_ARGUMENT_NUMBER) {
    for (gint64 i = 0; i < MOST_PER_SIZE; i++) {
      gint64 top = (gint64) size;

      add (self, cases,
           sf_test_case_new (&(gint64){ i < 4 ? top - i : draw (self, top / 3, top) }, 1));
    }
    return cases;
  }
  for (guint i = 0; i < MAX (count, is_largest ? PATTERN_BALANCED + 1 : 0); i++) {
    /* After one round of the patterns, the lengths in between get their turn. */
    gsize shorter = i < N_PATTERNS ? 0 : (gsize) draw (self, 0, (gint64) size / 6);

    add (self, cases, draw_case (self, i % N_PATTERNS, size - shorter));
  }
  return cases;
}

GPtrArray *
sf_generator_make_crowd (SfGenerator *self)
{
  const SfJudgeLimits *limits = &self->judge->problem->limits;
  gsize length = MIN (limits->max_length, 2);
  gsize count = MAX (limits->max_cases, limits->max_total_length / length);
  GPtrArray *cases = sf_test_cases_new ();

  for (gsize i = 0; count >= FEWEST_IN_A_CROWD && i < count; i++)
    add (self, cases, draw_case (self, i % 2 ? PATTERN_RANDOM : PATTERN_MIRRORED, length));
  return cases;
}
