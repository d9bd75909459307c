#pragma once

/* The table of a solver as it is shown: rows and columns whose cells are worked out on demand. */

#include "base/sf-phrase.h"
#include "game/sf-variation.h"

#define SF_CELL_TEXT_SIZE 160
/* An explanation names at most this many of the cells that it reads. */
#define SF_MAX_DEPENDENCIES 64

typedef enum {
  SF_TABLE_PLAIN,
  SF_TABLE_FOLDED, /* a row for each period */
  SF_TABLE_PLOT,   /* the plain table's values, drawn against their row */
} SfTableStyle;

#define SF_TYPE_TABLE_STYLE (sf_table_style_get_type ())
GType sf_table_style_get_type (void);

typedef enum {
  SF_CELL_EMPTY,
  SF_CELL_INDEX,   /* names its row */
  SF_CELL_GIVEN,   /* part of the position */
  SF_CELL_WORKING, /* a step on the way to a value */
  SF_CELL_VALUE,   /* the answer to a subproblem */
} SfCellKind;

typedef struct {
  SfCellKind kind;
  char text[SF_CELL_TEXT_SIZE];
  gboolean best;      /* working that gives the value */
  gboolean exception; /* a value that breaks the period */
  gboolean unknown;   /* a value that the solver never stored */
  gint64 value;
  SfKey key;    /* in a list, the same along the row */
  guint32 step; /* in a replay, the step that fills it; otherwise 0 */
} SfCell;

typedef struct {
  char title[SF_CELL_TEXT_SIZE];
  SfCellKind kind;
  guint width;         /* of its longest cell, in characters */
  gboolean monospace;  /* holds strings of symbols */
  const char *meaning; /* a sentence for its heading; NULL where the table's caption says it */
} SfColumn;

typedef struct {
  SfKey key;
  gboolean decisive; /* the best move leads there */
} SfDependency;

typedef struct {
  char *formula;  /* the recurrence with its real numbers; may have several lines */
  char *sentence; /* the same in words */
  SfDependency dependencies[SF_MAX_DEPENDENCIES];
  guint n_dependencies;
  SfSpan span; /* the cells of the board that it is about; may be empty */
} SfExplanation;

/* All of these run on the main thread for every frame, so none may take longer for a larger table.
 */
typedef struct {
  void (*get_column) (SfTable *self, gint64 column, SfColumn *out);
  void (*get_cell) (SfTable *self, gint64 row, gint64 column, SfCell *out);
  /* Finds the cell that holds the value for `key`. */
  gboolean (*locate) (SfTable *self, SfKey key, gint64 *row, gint64 *column);
  void (*explain) (SfTable *self, SfKey key, SfExplanation *out);
  /* The subproblem that best stands for the position after `variation`, or for a cell of the board;
   * SF_NO_KEY if the table has none. */
  SfKey (*key_of_variation) (SfTable *self, const SfVariation *variation);
  SfKey (*key_of_cell) (SfTable *self, gsize cell); /* optional */
  void (*clear) (SfTable *self);
  /* Optional. What a CSV file has in place of a cell's text, where programs rely on another. Row −1
   * is the header. */
  gboolean (*get_field) (SfTable *self, gint64 row, gint64 column, SfPhrase *out);
} SfTableClass;

/* Each kind of table embeds this at the start of its own struct. Keys are the same in all styles of
 * one table. */
struct SfTable {
  const SfTableClass *klass;
  gint64 n_rows;
  gint64 n_columns;
  /* A list has one subproblem in each row. A grid has one in each cell after the first column,
   * and those columns are all as wide as each other. */
  gboolean grid;
  gboolean row_per_cell; /* row i starts at cell i of the position, which a file then lists */
  gboolean grows;        /* in a replay, a row only appears at its step */
  gboolean has_styles;   /* it can also be folded and plotted */
  SfTableStyle style;    /* plain, where the style asked for does not apply */
  gint64 max_value;      /* for a plot */
  char *caption;         /* what a value means */
  char *note;            /* NULL, or a remark such as the period */
};

/* `size` is that of the whole struct, which comes zeroed. */
gpointer sf_table_new (const SfTableClass *klass, gsize size);
SfTable *sf_table_ref (SfTable *self);
void sf_table_unref (SfTable *self);

SfKey sf_table_find_variation (SfTable *self, const SfVariation *variation);
SfKey sf_table_find_cell (SfTable *self, gsize cell);
SfColumn sf_table_get_column (SfTable *self, gint64 column);
SfCell sf_table_get_cell (SfTable *self, gint64 row, gint64 column);
gboolean sf_table_locate (SfTable *self, SfKey key, gint64 *row, gint64 *column);
SfExplanation sf_table_explain (SfTable *self, SfKey key);

void sf_column_set (SfColumn *self, SfCellKind kind, const char *title, guint width);
void sf_cell_set (SfCell *self, SfCellKind kind, gint64 value, const char *text);

/* Keeps a decisive cell even when the list is full. */
void sf_explanation_add_dependency (SfExplanation *self, SfKey key, gboolean decisive);
void sf_explanation_clear (SfExplanation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfTable, sf_table_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfExplanation, sf_explanation_clear)
