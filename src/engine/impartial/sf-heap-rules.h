#pragma once

/* What a move may do to one heap: how much it takes, and into how many parts the rest may fall. */

#include "game/sf-rules.h"

#define SF_MAX_LISTED_TAKES 65

/* The largest heap whose value is worked out one by one where no period is proved, and the same
 * for the rules that are known to have none. */
#define SF_MAX_UNPROVED_HEAP 200000
#define SF_MAX_APERIODIC_HEAP 1000000

/* A digit of an octal code is a sum of these. */
enum {
  SF_LEAVES_NOTHING = 1,
  SF_LEAVES_ONE = 2,
  SF_LEAVES_TWO = 4,
  SF_LEAVES_ANY = 7,
};

/* It borrows from the rules that it was made from. */
typedef struct {
  /* An octal game lists how many a move may take, ascending, with the digit of each. */
  guint32 takes[SF_MAX_LISTED_TAKES];
  guint8 digits[SF_MAX_LISTED_TAKES];
  guint n_takes;
  gboolean unequal; /* the two parts of a split must differ */

  /* A subtraction game has one of these instead, and never splits. */
  const SfRange *ranges;
  guint n_ranges;
  gboolean squares;

  guint32 fewest;
  guint32 most; /* SF_COUNT_ANY if there is no limit */
  gboolean misere;
} SfHeapRules;

/* One amount that may be taken from a heap. Zeroed, it stands before the first. */
typedef struct {
  guint64 count;
  guint32 digit;
  guint32 index; /* of its entry or range, or the root of a square */
} SfTake;

/* The sizes that the smaller part may have after a take, from `first` to before `end`. A size of 0
 * is the move that does not split. */
typedef struct {
  guint64 first;
  guint64 end;
} SfParts;

/* Lists a take that is larger than all before it. */
void sf_heap_rules_add_take (SfHeapRules *self, guint32 count, guint digit);

/* Goes on to the next larger take that is no more than `size`. */
gboolean sf_heap_rules_next_take (const SfHeapRules *self, guint64 size, SfTake *take);
/* Its digit is 0 if `count` may not be taken. */
SfTake sf_heap_rules_find_take (const SfHeapRules *self, guint64 count);
gboolean sf_heap_rules_has_move (const SfHeapRules *self, guint64 size);
guint64 sf_heap_rules_count_moves (const SfHeapRules *self, guint64 size);
/* Whether any move leaves two heaps. */
gboolean sf_heap_rules_split (const SfHeapRules *self);

static inline guint64
sf_range_get_high (SfRange range)
{
  return range.high == SF_COUNT_ANY ? G_MAXINT64 : range.high;
}

static inline gboolean
sf_heap_rules_take_splits (const SfHeapRules *self, guint64 count)
{
  return (sf_heap_rules_find_take (self, count).digit & SF_LEAVES_TWO) != 0;
}

static inline gboolean
sf_heap_rules_are_nim (const SfHeapRules *self)
{
  return self->n_ranges == 1 && self->fewest == 1 && self->most == SF_COUNT_ANY;
}

/* The Guy–Smith theorem needs a largest take, and splits of any kind. */
static inline gboolean
sf_heap_rules_may_have_period (const SfHeapRules *self)
{
  return self->most != SF_COUNT_ANY && !self->unequal;
}

static inline guint64
sf_heap_rules_get_limit (const SfHeapRules *self)
{
  return self->squares || self->unequal ? SF_MAX_APERIODIC_HEAP : SF_MAX_UNPROVED_HEAP;
}

/* `take` is no more than `size`. */
static inline SfParts
sf_heap_rules_get_parts (const SfHeapRules *self, guint64 size, SfTake take)
{
  guint64 rest = size - take.count;

  return (SfParts){ take.digit & (rest == 0 ? SF_LEAVES_NOTHING : SF_LEAVES_ONE) ? 0 : 1,
                    take.digit & SF_LEAVES_TWO && rest > 0 ? (rest - self->unequal) / 2 + 1 : 1 };
}
