#pragma once

/* A snapshot of a session, which a lesson stores and an export draws. */

#include "engine/sf-tree.h"
#include "games/sf-named-problems.h"
#include "session/sf-stroke.h"
#include "teach/sf-language.h"

typedef enum {
  SF_MODE_EXPLORE,
  SF_MODE_STEP,
  SF_MODE_PLAY,
  SF_MODE_CHECK,
  SF_N_MODES,
} SfMode;

/* A slide is never in Check. */
#define SF_N_SLIDE_MODES SF_MODE_CHECK

#define SF_TYPE_MODE (sf_mode_get_type ())
GType sf_mode_get_type (void);
gboolean sf_mode_parse (const char *id, SfMode *mode, GError **error);

typedef enum {
  SF_OPPONENT_PERFECT,
  SF_OPPONENT_WEAK,
  SF_OPPONENT_PERSON,
} SfOpponent;

#define SF_TYPE_OPPONENT (sf_opponent_get_type ())
GType sf_opponent_get_type (void);

typedef enum {
  SF_SLIDE_POSITION,
  SF_SLIDE_TEXT,    /* its title and note alone; it has a problem, but does not show it */
  SF_SLIDE_COMPARE, /* the chart of how the work of each solver grows */
} SfSlideKind;

#define SF_TYPE_SLIDE_KIND (sf_slide_kind_get_type ())
GType sf_slide_kind_get_type (void);

typedef enum {
  SF_VIEW_BOARD = 1 << 0,
  SF_VIEW_RESULT = 1 << 1, /* who wins */
  SF_VIEW_CODE = 1 << 2,
  SF_VIEW_TABLE = 1 << 3, /* or the Nim-sum that stands in its place */
  SF_VIEW_TREE = 1 << 4,
  SF_VIEW_CALLS = 1 << 5,
} SfViews;

#define SF_TYPE_VIEWS (sf_views_get_type ())
GType sf_views_get_type (void);

/* What a slide asks the class, in this order. */
typedef enum {
  SF_ASK_WINNER = 1 << 0,
  SF_ASK_MOVE = 1 << 1,
  SF_ASK_CELL = 1 << 2, /* the value of the selected cell, or else of the whole position */
} SfAsks;

#define SF_TYPE_ASKS (sf_asks_get_type ())
GType sf_asks_get_type (void);

/* A title, a note and what the window shows: inputs alone, never results. It owns all that it
 * points to, and is immutable once it is shared. A step or a cell that does not exist counts as the
 * last step, or as no cell. */
typedef struct {
  char *title;
  char *note;
  SfProblem problem;
  const SfSolver *solver;
  SfMode mode;
  gboolean hide_answers;

  guint32 step;
  SfTableStyle table_style;
  gint64 row; /* the selected cell of the plain table; −1 for none */
  gint64 column;
  SfVariation *node; /* the selected node, which goes before the cell; NULL for none */
  gboolean best_only;
  gboolean merge;
  SfUnfolding *unfolding;
  SfVariation *played; /* the moves of the match; never NULL */
  SfNumbers numbers;
  gboolean compact_tree;
  const SfLanguage *language; /* of the code; NULL for pseudocode */
  gboolean nim_sum;           /* stands in place of the table, if the solver has one */

  const SfNamedProblem *named; /* NULL, or one with the rules of `problem` */
  GPtrArray *comments;         /* of a lesson file that was written by hand; NULL for none */

  /* More of what the window shows. */
  SfViews enlarged; /* the pane that fills the window; 0 for none */
  SfOpponent opponent;
  gboolean computer_starts;
  gboolean hints;

  /* For the stage. */
  SfSlideKind kind;
  SfAsks asks;         /* make a question of a position; 0 for none */
  SfViews views;       /* 0 leaves the choice to the mode and the enlarged pane */
  GArray *stops;       /* guint32: ascending steps after `step`; NULL for a few that matter */
  GPtrArray *strokes;  /* SfStroke; NULL for none */
  char *private_note;  /* for the presenter alone */
  gboolean plain_note; /* the note is not Markdown */

  /* What was answered on the stage, which is not stored. */
  SfAsks answered; /* 0 for nothing */
  guint choice;
} SfSlide;

/* In Explore, with the default solver, an empty title and note, and nothing selected. */
SfSlide *sf_slide_new (const SfProblem *problem);
SfSlide *sf_slide_copy (const SfSlide *self);
SfSlide *sf_slide_ref (SfSlide *self);
void sf_slide_unref (SfSlide *self);

/* Quick, and so FALSE for a long position that is only an equal of its own. */
gboolean sf_slide_has_problem (const SfSlide *self, const SfProblem *problem);
/* What a list calls it, also if it has no title. */
const char *sf_slide_get_name (const SfSlide *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfSlide, sf_slide_unref)
