#pragma once

#include <gio/gio.h>

typedef struct SfGame SfGame;
typedef struct SfPosition SfPosition;
typedef struct SfRules SfRules;
typedef struct SfSolution SfSolution;
typedef struct SfSolver SfSolver;
typedef struct SfTable SfTable;
typedef struct SfTrace SfTrace;

typedef enum {
  SF_PLAYER_NONE = -1,
  SF_PLAYER_ONE,
  SF_PLAYER_TWO,
} SfPlayer;

/* Names a subproblem: a cell of a table, or what a call works on. Only its game can read it. */
typedef guint64 SfKey;
#define SF_NO_KEY G_MAXUINT64

/* What is to be solved. Whatever embeds one holds a reference on both. */
typedef struct {
  SfPosition *position;
  SfRules *rules;
} SfProblem;
