#pragma once

#include "game/sf-position.h"
#include "game/sf-replay.h"
#include "game/sf-rules.h"
#include "game/sf-solver.h"
#include "input/sf-reader.h"

#define SF_MAX_STRIP 40

typedef enum {
  SF_CELLS_NUMBERS,
  SF_CELLS_SIGNS, /* 1 is a plus, 0 a minus; a move turns its cells into minuses */
} SfCellType;

typedef enum {
  SF_WORDS_BRIEF, /* for a button or an edge: "Take 1–3, from the front", "3" */
  SF_WORDS_FULL,  /* rules as whole sentences; a move as "take 3 from the back" */
} SfWords;

/* The position after a line of moves. */
typedef struct {
  gint64 scores[2];
  guint64 identity; /* the same for lines that leave the same position */
  gsize n_moves;
  char caption[48]; /* "i=3"; empty where the strip says it better */
  guint64 strip;    /* a bit for each plus, where there are at most SF_MAX_STRIP signs */
  guint strip_length;
} SfState;

/* Something that the solution says about a stretch of the board. */
typedef struct {
  gsize start;
  gsize length;    /* on a ring it may run over the end */
  SfPlayer player; /* who moves there; SF_PLAYER_NONE for a group of cells, such as a run */
  guint64 turn;    /* of a move: how many came before it */
  char label[64];  /* of a group: "g(6) = 3" */
} SfMark;

/* The verdict on a table that a student's program printed. */
typedef struct {
  gboolean correct;
  SfKey key;      /* the first wrong cell in the default table, or SF_NO_KEY */
  char *headline; /* "dp[2] should be 10, not 7" */
  char *detail;   /* the convention that was recognised, and the recurrence in it */
} SfTableVerdict;

/* A game, as constant data and pure functions. Texts in the data are marked for translation, and
 * functions return theirs translated. Every line that is passed in is legal.
 *
 * Functions called "quick" run on the main thread, and stay within a few milliseconds at any size.
 */
struct SfGame {
  const char *id;
  const char *name;
  const char *editor_name; /* the accessible name of its editor */
  const char *example;
  const char *node_legend; /* what the nodes and edges of its game tree show */
  SfCellType cell_type;
  gboolean scored;
  gsize max_length;

  /* Rules */
  const SfRuleSpec *rules;
  guint n_rules;
  const SfPreset *presets; /* ends with an empty one */
  char *(*describe_rules) (const SfRules *rules, SfWords words);

  /* Positions */
  const SfReader *reader;
  /* Text that reads back as the same position. */
  char *(*format) (const SfPosition *position);
  /* Quick. */
  gint64 (*get_cell) (const SfPosition *position, gsize index);
  /* A copy with `n_removed` cells from `at` on replaced. `position` may be NULL, for no cells. */
  SfPosition *(*splice) (const SfPosition *position, gsize at, gsize n_removed, const gint64 *added,
                         gsize n_added, GError **error);
  /* What is left after `variation`, as a position of its own. */
  SfPosition *(*position_after) (const SfProblem *problem, const SfVariation *variation);

  /* Moves. Lists are arrays of SfMove in move order. */
  void (*get_state) (const SfProblem *problem, const SfVariation *variation, SfState *out);
  GArray *(*list_moves) (const SfProblem *problem, const SfVariation *variation, gsize skip,
                         gsize max);
  /* Quick. The moves that a click on `cell` can mean; every legal move is that of some cell in it.
   */
  GArray *(*list_moves_at) (const SfProblem *problem, const SfVariation *variation, gsize cell);
  /* Quick. Takes any move at all. */
  gboolean (*is_legal) (const SfProblem *problem, const SfVariation *variation, SfMove move);
  /* Quick. What a move scores; NULL in a game without scores. */
  gint64 (*get_gain) (const SfPosition *position, SfMove move);
  /* Quick. */
  char *(*name_move) (const SfProblem *problem, const SfVariation *variation, SfMove move,
                      SfWords words);
  /* The fields of a first move in JSON, as a floating a{sv}. */
  GVariant *(*export_move) (SfMove move);
  /* Optional. The legal move that scores most at once, the first of them if several do. */
  SfMove (*greedy_move) (const SfProblem *problem, const SfVariation *variation);

  /* Solvers */
  const SfSolver *const *solvers; /* from the plainest to the best; ends with NULL */
  const SfSolver *(*default_solver) (const SfRules *rules);
  /* Quick. Why the winner wins and the best first moves, in two short sentences. Any solver's. */
  char *(*summarize) (const SfSolution *solution);
  /* The solver's table or memo; NULL if it stores nothing. Quick once the first has been made. */
  SfTable *(*new_table) (SfSolution *solution, SfTableStyle style);
  const SfNarrator *narrator;

  /* Works out, before the default solver's solution is shared, what the functions below need. They
   * take no other solution, and several threads may call them at once. */
  gboolean (*prepare) (SfSolution *solution, SfBudget *budget, GError **error);
  /* The value after `variation` for the player to move, leaving out what has been scored so far. */
  gboolean (*evaluate) (SfSolution *solution, const SfVariation *variation, SfBudget *budget,
                        gint64 *value, GError **error);
  /* The moves that keep that value; none in a lost position of a game without scores. */
  GArray *(*list_best_moves) (SfSolution *solution, const SfVariation *variation, gsize skip,
                              gsize max, SfBudget *budget, GError **error);
  /* Quick. Adds the SfMarks that touch `count` cells from `first` on: the groups after `variation`,
   * and the main line if `variation` is empty. */
  void (*mark_board) (SfSolution *solution, const SfVariation *variation, gsize first, gsize count,
                      GArray *marks);
  /* Optional, both. */
  gboolean (*can_check_table) (const SfRules *rules);
  gboolean (*check_table) (SfSolution *solution, const char *text, SfTableVerdict *out,
                           GCancellable *cancellable, GError **error);
};
