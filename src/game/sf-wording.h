#pragma once

/* What a game calls things. The engine and the narrators know what happens, and ask the game for
 * each sentence that speaks of its pieces. All of this is quick. */

#include "base/sf-phrase.h"
#include "game/sf-rules.h"
#include "game/sf-variation.h"

typedef enum {
  SF_WORDS_BRIEF,   /* for a button or an edge: "Take 1–3, from the front", "4 −2" */
  SF_WORDS_FULL,    /* rules as whole sentences; a move as "take 2 stones (4, −2)" */
  SF_WORDS_SUBJECT, /* a move that opens a sentence: "Taking 2 stones (4, −2)" */
} SfWords;

/* What stands beside a node of the game tree. */
typedef struct {
  char caption[48]; /* "dp[3]", "++--+" */
  char indices[32]; /* "i=3", for a node whose number is not that of the cell in the caption */
} SfThumbnail;

/* A game words those of the narrators that its solvers use. Each names the facts that it gets. */
typedef enum {
  SF_SAY_MOVE_VARIABLE, /* state or before, move: variables, one to a line, as "k = 2" */

  /* Games for points */
  SF_SAY_QUESTION,        /* state: what a call or a cell is to find out */
  SF_SAY_END,             /* state: why the game is over */
  SF_SAY_LAST_MOVE,       /* value: the gain of a move after which there is no cell */
  SF_SAY_TABLE_VARIABLES, /* state, or none once the table is full */
  SF_SAY_FILL_ORDER,      /* name: why this cell is next */
  SF_SAY_SOURCES,         /* name, list: the cells that a cell reads */

  /* Searching for a win. Those that name a move in a sentence also get `before`. */
  SF_SAY_FIRST_CALL,
  SF_SAY_TRY,         /* move, player: who tries it */
  SF_SAY_REPEAT,      /* move, index: of the call that had the same state */
  SF_SAY_MOVE_RESULT, /* move, value: whether it wins */
  SF_SAY_REPLY,       /* name, value, player: the call after a move, and who is to move in it */
  SF_SAY_WINS_BY,     /* move, player */
  SF_SAY_LEAVES_LOST, /* move */
  SF_SAY_MOVE_ORDER,  /* move: why it is tried next */

  /* Searching sorted heaps */
  SF_SAY_FIRST_CALL_ON_HEAPS,
  SF_SAY_HEAPS_CANCEL, /* name, player: a call on no heaps, as all were left out */
  SF_SAY_LEAVES_HEAPS, /* name: those of a lost state */
  SF_SAY_HEAPS_COLUMN,
  SF_SAY_HEAPS_LEFT_OUT, /* value: whether they include some that have a move */

  /* Grundy values. Those on one heap also get `closed`. */
  SF_SAY_HEAP,        /* size: "run of 5" */
  SF_SAY_HEAP_COLUMN, /* "run" */
  SF_SAY_GRUNDY_CAPTION,
  SF_SAY_NIM_SUM_CAPTION,
  SF_SAY_FORMULA,        /* if its rules can have one: why it holds */
  SF_SAY_HEAP_LIMIT,     /* size, index, value: the limit */
  SF_SAY_OPEN_HEAP,      /* size, value: whether it has a move */
  SF_SAY_SPLIT,          /* size, move, list: the values seen so far */
  SF_SAY_MEX,            /* size, list: what moves leave of it, or NULL if it has none */
  SF_SAY_SAME_BY_PERIOD, /* size, index, period, period_start: the heap of the same value */
  SF_SAY_SUM,
  SF_SAY_SUM_TERM,     /* size, index, value, name: the value that stands in for it, or NULL */
  SF_SAY_WINNING_MOVE, /* before, move, value: the total */
  SF_SAY_HEAP_ORDER,   /* size: why it is next */
  SF_SAY_ASK_SPLITS,   /* size, move */
  SF_SAY_SPLITS,       /* size, move: the answer to that */
  SF_SAY_ASK_TOTAL,    /* value, list: the next heap's value, and the total so far */
} SfSentence;

typedef struct {
  const SfState *state;
  const SfVariation *before; /* the moves before `move` */
  SfMove move;
  SfPlayer player;
  const char *name;
  const char *list;
  gint64 value;
  guint64 index;
  guint64 size;
  gboolean closed;
  guint64 period;
  guint64 period_start;
} SfFacts;

struct SfWording {
  const char *edge_legend; /* a sentence on what the edges of its game tree show */

  char *(*describe_rules) (const SfRules *rules, SfWords words);
  /* Optional. What the typed value of a rule means, a line for each of its parts; or NULL. */
  char *(*explain_rule) (const SfRules *rules, guint rule);
  /* Why the winner wins and the best first moves, in two short sentences. Any solver's. */
  char *(*summarize) (const SfSolution *solution);
  /* "3 stones", "a heap of 7" */
  SfPhrase (*name_size) (const SfPosition *position);
  SfPhrase (*name_move) (const SfState *state, SfMove move, SfWords words);
  /* With a table shape: "lead(2)" as a call, or "dp[2]". Without one it is optional, and lists
   * what the board shows: "0, 3, 1", or nothing if that would be long. */
  SfPhrase (*name_state) (const SfState *state, gboolean as_call);
  void (*make_thumbnail) (SfState *state, guint64 n_moves, SfThumbnail *out);
  char *(*say) (const SfProblem *problem, SfSentence sentence, const SfFacts *facts);
};

char *sf_rules_describe (const SfRules *rules, SfWords words);
/* "2", "1 or 2", "1–3, 5 or 8" */
char *sf_rule_name_counts (const SfRuleValue *counts);
SfPhrase sf_state_name_move (const SfState *state, SfMove move, SfWords words);
char *sf_say (const SfProblem *problem, SfSentence sentence, const SfFacts *facts);

/* Takes the fields of an SfFacts. */
#define SF_SAY(problem, sentence, ...) sf_say ((problem), (sentence), &(SfFacts){ __VA_ARGS__ })
