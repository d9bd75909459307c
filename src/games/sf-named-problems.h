#pragma once

/* The problems of online judges, as data: their rules, their limits, their input and their answer.
 */

#include "engine/sf-play.h"

/* How a judge lays out its input. Where a position is a single value, each value is a case. */
typedef enum {
  SF_LAYOUT_ARGUMENT,   /* the argument of a method, as a statement's example writes it */
  SF_LAYOUT_COUNTED,    /* a count, and as many values */
  SF_LAYOUT_CASES,      /* the number of cases, then a count and its values for each */
  SF_LAYOUT_UNTIL_ZERO, /* counts and their values, then a count of 0 */
} SfJudgeLayout;

typedef enum {
  SF_ANSWER_WORD,
  SF_ANSWER_MARGIN,
  SF_ANSWER_FIRST_TOTAL, /* Player 1's score */
} SfAnswerKind;

/* What the judge promises about its input. */
typedef struct {
  gsize min_length;
  gsize max_length;
  SfValueRange values;
  /* Each of these is 0 where there is no such limit. */
  gsize max_cases;
  gsize max_total_length; /* of all cases */
  gsize max_run;          /* of neighbouring cells that are not 0 */
  gboolean even_length;
  gboolean odd_sum;
} SfJudgeLimits;

typedef struct {
  const char *id;     /* "leetcode-1406" */
  const char *title;  /* the judge's own, so not translated */
  const char *judge;  /* "LeetCode" */
  const char *number; /* "1406"; NULL if the judge has none */
  const char *task;   /* what it asks, in a sentence that is marked for translation */

  const char *game_id;
  struct {
    const char *id;
    const char *value;
  } rules[SF_MAX_RULES]; /* those that are not the default */

  SfJudgeLayout layout;
  const char *method; /* that a solution defines; NULL if the judge names none */
  SfJudgeLimits limits;

  SfAnswerKind answer;
  const char *words[3]; /* if Player 1 wins, if Player 2 wins, and for a tie */
} SfNamedProblem;

/* Ends with one that has no id. */
extern const SfNamedProblem sf_named_problems[];

/* In any case of letters. Fails with SF_ERROR_USAGE. */
const SfNamedProblem *sf_named_problem_find (const char *id, GError **error);

const SfGame *sf_named_problem_get_game (const SfNamedProblem *self);
SfRules *sf_named_problem_new_rules (const SfNamedProblem *self);
/* Several problems may have the same rules. */
gboolean sf_named_problem_has_rules (const SfNamedProblem *self, const SfRules *rules);
/* "LeetCode 1406" */
SfPhrase sf_named_problem_get_source (const SfNamedProblem *self);

/* Exactly what the judge expects for a solution under the problem's rules: "Alice", "true", "-7".
 */
SfPhrase sf_named_problem_get_answer (const SfNamedProblem *self, const SfSolution *solution);
/* NULL if the position is within the judge's limits, and otherwise a sentence on the first that it
 * breaks. Quick: it reads the cells only of a position whose length the judge allows. */
char *sf_named_problem_check_position (const SfNamedProblem *self, const SfPosition *position);
/* The same for the number of cases in a file, and their lengths added up. */
char *sf_named_problem_check_cases (const SfNamedProblem *self, gsize n_cases, gsize total_length);
