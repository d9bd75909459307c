#include "games/flip/sf-flip.h"
#include "input/sf-read-types.h"

#include <glib/gi18n.h>

const SfReader sf_flip_reader = {
  .kind = SF_READ_SIGNS,
  .max_length = SF_FLIP_MAX_LENGTH,
  .too_long = N_ ("The string is longer than the limit of %s symbols."),
  .lines_joined = N_ ("The signs on all lines were read as one string."),
};
