#pragma once

/* Stands in for the judge of a named problem: which inputs it could give, how it writes them, and
 * what it expects. */

#include "checker/sf-test-case.h"

typedef enum {
  SF_ARGUMENT_LIST,
  SF_ARGUMENT_NUMBER,
  SF_ARGUMENT_STRING,
} SfArgumentKind;

/* How a list is written. */
typedef enum {
  SF_LIST_COUNTED,   /* its length, and its values on the next line */
  SF_LIST_BARE,      /* 1 2 3 */
  SF_LIST_BRACKETED, /* [1,2,3] */
  SF_N_LIST_STYLES,
} SfListStyle;

typedef struct {
  const SfNamedProblem *problem;
  SfRules *rules;
  SfArgumentKind kind;
  SfValueRange range; /* of the values that are tried */
  SfBudget *budget;
} SfJudge;

void sf_judge_init (SfJudge *self, const SfNamedProblem *problem, GCancellable *cancellable);
void sf_judge_clear (SfJudge *self);

/* The length of a case, or its number if it is a single one. */
guint64 sf_judge_get_size (const SfJudge *self, const SfTestCase *input);
guint64 sf_judge_get_largest_size (const SfJudge *self);
/* The values in the range, from the plainest on: 0, 1, −1, 2 and so on. */
gint64 sf_judge_get_plain_value (const SfJudge *self, guint rank);
/* Changes the values as little as it must to meet the limits. FALSE if the length breaks them. */
gboolean sf_judge_fit (const SfJudge *self, SfTestCase *input);

/* How many of the cases fit into one standard input; at least one. */
gsize sf_judge_count_together (const SfJudge *self, SfTestCase *const *cases, gsize n_cases);
/* Appends a case and a line end. */
void sf_judge_write_case (const SfJudge *self, const SfTestCase *input, SfListStyle style,
                          GString *text);
/* A whole standard input. */
char *sf_judge_write_input (const SfJudge *self, SfTestCase *const *cases, gsize n_cases,
                            SfListStyle style);

SfPosition *sf_judge_new_position (const SfJudge *self, const SfTestCase *input);
/* Finds no best moves. `rules` are of the same game. */
SfSolution *sf_judge_solve (SfJudge *self, SfRules *rules, SfPosition *position, GError **error);
/* What the judge prints if Player 1 has this value and this score. */
SfPhrase sf_judge_name_answer (const SfJudge *self, gint64 value, gint64 first_score);
/* Sets the expected answer of a case that has been run. */
gboolean sf_judge_mark (SfJudge *self, SfTestCase *input, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfJudge, sf_judge_clear)
