#pragma once

/* The names of the types that make up a game, and the small values that all of them pass around. */

#include <gio/gio.h>

typedef struct SfBoard SfBoard;
typedef struct SfCost SfCost;
typedef struct SfControls SfControls;
typedef struct SfDp SfDp;
typedef struct SfEncoding SfEncoding;
typedef struct SfGame SfGame;
typedef struct SfGrowth SfGrowth;
typedef struct SfGrundyValues SfGrundyValues;
typedef struct SfImpartial SfImpartial;
typedef struct SfListing SfListing;
typedef struct SfLogic SfLogic;
typedef struct SfNarrator SfNarrator;
typedef struct SfNotation SfNotation;
typedef struct SfOverrides SfOverrides;
typedef struct SfPosition SfPosition;
typedef struct SfPreset SfPreset;
typedef struct SfRuleSpec SfRuleSpec;
typedef struct SfRules SfRules;
typedef struct SfScoring SfScoring;
typedef struct SfSolution SfSolution;
typedef struct SfSolver SfSolver;
typedef struct SfState SfState;
typedef struct SfTable SfTable;
typedef struct SfTableShape SfTableShape;
typedef struct SfTrace SfTrace;
typedef struct SfWording SfWording;

typedef enum {
  SF_PLAYER_NONE = -1,
  SF_PLAYER_ONE,
  SF_PLAYER_TWO,
} SfPlayer;

/* Names a subproblem: a cell of a table, or what a call works on. Only its maker can read it. */
typedef guint64 SfKey;
#define SF_NO_KEY G_MAXUINT64

/* Beyond every value of a game, and beyond every difference of two. */
#define SF_INFINITY G_MAXINT64

/* What is to be solved. Whatever embeds one holds a reference on both. */
typedef struct {
  SfPosition *position;
  SfRules *rules;
} SfProblem;

/* Neighbouring cells of the board. On a ring they may run over the end. */
typedef struct {
  gsize start;
  gsize length;
} SfSpan;

/* Whether the span holds `cell` of a board of `n_cells`. */
static inline gboolean
sf_span_covers (SfSpan span, gsize cell, gsize n_cells)
{
  return (cell >= span.start ? cell - span.start : cell + n_cells - span.start) < span.length;
}

static inline gboolean
sf_span_overlaps (SfSpan span, SfSpan view, gsize n_cells)
{
  return sf_span_covers (span, view.start, n_cells) ||
         (span.start >= view.start && span.start < view.start + view.length);
}
