#pragma once

/* A snapshot of a session, which a lesson stores and an export draws. */

#include "engine/sf-tree.h"
#include "games/sf-named-problems.h"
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
  const SfLanguage *language; /* of the code in an export, and not stored; NULL for pseudocode */
  gboolean nim_sum;           /* stands in place of the table, if the solver has one */

  const SfNamedProblem *named; /* NULL, or one with the rules of `problem` */
  GPtrArray *comments;         /* of a lesson file that was written by hand; NULL for none */
} SfSlide;

/* In Explore, with the default solver, an empty title and note, and nothing selected. */
SfSlide *sf_slide_new (const SfProblem *problem);
SfSlide *sf_slide_copy (const SfSlide *self);
SfSlide *sf_slide_ref (SfSlide *self);
void sf_slide_unref (SfSlide *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfSlide, sf_slide_unref)
