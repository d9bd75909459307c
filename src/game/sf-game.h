#pragma once

/* A game: constant data that ties its rules to its notation, board, wording and solvers. */

#include "game/sf-types.h"

/* Texts in the data of a game are marked for translation, and its functions return theirs
 * translated. Those called "quick" run on the main thread, within milliseconds at any size. */
struct SfGame {
  const char *id;
  const char *name;
  const char *editor_name; /* the accessible name of its editor */
  const char *example;
  gsize max_length;
  guint since; /* the version of the lesson format that brought it; 0 for the first */

  const SfRuleSpec *rules;
  guint n_rules;
  const SfPreset *presets; /* ends with an empty one */
  /* Optional. Refuses rules that do not go together. The default of a rule goes with any others. */
  gboolean (*check_rules) (const SfRules *rules, GError **error);
  /* Optional. Refuses a position that is too large for these rules. */
  gboolean (*check_problem) (const SfProblem *problem, GError **error);

  const SfLogic *logic;
  const SfScoring *scoring;
  const SfNotation *notation;
  const struct SfReader *reader;
  const SfBoard *board;
  const SfWording *wording;

  const SfTableShape *shape;    /* if its states fit into a table */
  const SfImpartial *impartial; /* if its states are sums of heaps */
  const SfOverrides *overrides; /* may be empty, but not NULL */

  const SfSolver *const *solvers; /* in teaching order, from recursion on; ends with NULL */
  const SfSolver *(*default_solver) (const SfRules *rules);
  const SfGrowth *growth;
};
