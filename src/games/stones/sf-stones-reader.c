#include "games/stones/sf-stones.h"
#include "input/sf-read-types.h"

#include <glib/gi18n.h>

const SfReader sf_stones_reader = {
  .kind = SF_READ_NUMBERS,
  .max_length = SF_STONES_MAX_LENGTH,
  .min_value = G_MININT64,
  .max_value = G_MAXINT64,
  .max_sum = SF_STONES_MAX_MAGNITUDE,
  .column_names = (const char *const[]){ "stone", "value", "stones", "values", NULL },
  .too_long = N_ ("There are more stones than the limit of %s."),
  .too_large = N_ ("Without their signs, the values add up to more than the limit of 4 × 10^18."),
  .count_skipped = N_ ("The first line, %s, was read as the number of stones."),
  .count_kept =
      N_ ("The first line, %s, was read as a stone, but it could be the number of stones."),
  .two_counts_skipped = N_ ("The first two lines were read as the numbers of cases and of stones."),
  .carry_letter = 'M',
  .lines_joined = N_ ("The values on all lines were read as one row of stones."),
};
