#pragma once

/* Makes the inputs that a program is tried on, all within the judge's limits and none twice. Each
 * function gives an array of SfTestCase, which may be empty. */

#include "checker/sf-judge.h"

/* Inputs that are small enough for plain recursion. */
typedef enum {
  SF_STAGE_TINY,    /* every row of the plainest values, in order */
  SF_STAGE_EXTREME, /* the same with the lowest and the highest value */
  SF_STAGE_RANDOM,  /* in patterns such as equal values and long gaps, and in none */
  SF_N_STAGES,
} SfStage;

typedef struct SfGenerator SfGenerator;

/* It borrows the judge. */
SfGenerator *sf_generator_new (const SfJudge *judge, guint64 seed);
void sf_generator_free (SfGenerator *self);

/* At most `most`, and no more than the stage has. */
GPtrArray *sf_generator_make_small (SfGenerator *self, SfStage stage, guint most);

/* The size to try after `size`, or 0 after the judge's largest. The first steps are short, so that
 * an exponential program stalls soon after it starts to be slow. */
guint64 sf_generator_get_next_size (const SfGenerator *self, guint64 size);
/* The plainest come first, and larger ones are fewer. */
GPtrArray *sf_generator_make_sized (SfGenerator *self, guint64 size);
/* As many cases as the judge puts into one input, if that is a great many. */
GPtrArray *sf_generator_make_crowd (SfGenerator *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfGenerator, sf_generator_free)
