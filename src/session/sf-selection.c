#include "session/sf-selection.h"

#include "base/sf-signal.h"
#include "engine/sf-play.h"

typedef enum {
  PICKED_NODE,
  PICKED_ENTRY, /* of the plain table */
  PICKED_CELL,  /* of the board */
} Picked;

struct _SfSelection {
  GObject parent_instance;

  SfAnalysis *analysis;
  Picked picked;
  SfVariation *node;
  gint64 row;
  gint64 column;
  gsize cell;

  gboolean unmatched; /* the table has nothing for what was picked, so the root stands in */
  SfTable *table;     /* the plain one that the key belongs to */
  SfKey key;
  SfExplanation explanation;
};

G_DEFINE_FINAL_TYPE (SfSelection, sf_selection, G_TYPE_OBJECT)

static guint changed_signal;

static SfKey
find_key (SfSelection *self, SfTable *table, const SfProblem *problem)
{
  SfKey key = SF_NO_KEY;

  if (self->picked == PICKED_ENTRY && self->row < table->n_rows && self->column < table->n_columns)
    key = sf_table_get_cell (table, self->row, self->column).key;
  else if (self->picked == PICKED_CELL && self->cell < problem->position->length)
    key = table->klass->key_of_cell (table, self->cell);

  self->unmatched = self->picked != PICKED_NODE && key == SF_NO_KEY;
  return key != SF_NO_KEY ? key
                          : table->klass->key_of_variation (table, sf_selection_get_node (self));
}

static void
update (SfSelection *self)
{
  SfSolution *solution = sf_analysis_get_main (self->analysis).solution;
  SfTable *table = sf_analysis_get_plain_table (self->analysis);

  if (solution && !sf_problem_is_legal_variation (&solution->problem, self->node))
    sf_selection_forget (self);

  sf_explanation_clear (&self->explanation);
  g_clear_pointer (&self->table, sf_table_unref);
  self->table = table ? sf_table_ref (table) : NULL;
  self->key = solution && table ? find_key (self, table, &solution->problem) : SF_NO_KEY;
  self->explanation = table ? sf_table_explain (sf_analysis_get_table (self->analysis), self->key)
                            : (SfExplanation){ 0 };
  g_signal_emit (self, changed_signal, 0);
}

static void
set_node (SfSelection *self, const SfVariation *variation)
{
  SfVariation *copy = sf_variation_copy (variation);

  sf_variation_free (self->node);
  self->node = copy;
  self->picked = PICKED_NODE;
}

void
sf_selection_pick_node (SfSelection *self, const SfVariation *variation)
{
  if (self->picked == PICKED_NODE && sf_variation_equal (self->node, variation))
    return;

  set_node (self, variation);
  update (self);
}

void
sf_selection_pick_key (SfSelection *self, SfKey key)
{
  SfTable *table = sf_analysis_get_plain_table (self->analysis);

  if (!table || (self->picked == PICKED_ENTRY && key == sf_selection_get_key (self)) ||
      !sf_table_locate (table, key, &self->row, &self->column))
    return;

  self->picked = PICKED_ENTRY;
  update (self);
}

void
sf_selection_pick_cell (SfSelection *self, gsize cell)
{
  if (self->picked == PICKED_CELL && self->cell == cell)
    return;

  self->picked = PICKED_CELL;
  self->cell = cell;
  update (self);
}

void
sf_selection_forget (SfSelection *self)
{
  set_node (self, sf_variation_empty ());
}

const SfVariation *
sf_selection_get_node (SfSelection *self)
{
  if (!sf_analysis_get_main (self->analysis).solution)
    return NULL;
  if (self->picked == PICKED_NODE)
    return self->node;
  return self->unmatched ? sf_variation_empty () : NULL;
}

/* The analysis waits a moment before it announces that its table has gone. */
static gboolean
is_current (SfSelection *self)
{
  return self->table == sf_analysis_get_plain_table (self->analysis);
}

SfKey
sf_selection_get_key (SfSelection *self)
{
  return is_current (self) ? self->key : SF_NO_KEY;
}

const SfExplanation *
sf_selection_get_explanation (SfSelection *self)
{
  static const SfExplanation none = { 0 };

  return is_current (self) ? &self->explanation : &none;
}

void
sf_selection_capture (SfSelection *self, SfSlide *slide)
{
  if (self->picked == PICKED_NODE) {
    slide->node = self->node->length > 0 ? sf_variation_copy (self->node) : NULL;
  } else if (self->picked == PICKED_ENTRY) {
    slide->row = self->row;
    slide->column = self->column;
  } else if (!self->table || self->unmatched ||
             !sf_table_locate (self->table, self->key, &slide->row, &slide->column)) {
    slide->row = -1;
  }
}

void
sf_selection_restore (SfSelection *self, const SfSlide *slide)
{
  set_node (self, slide->node ? slide->node : sf_variation_empty ());
  if (!slide->node && slide->row >= 0) {
    self->picked = PICKED_ENTRY;
    self->row = slide->row;
    self->column = slide->column;
  }
  if (sf_analysis_get_main (self->analysis).solution)
    update (self);
}

static void
sf_selection_finalize (GObject *object)
{
  SfSelection *self = SF_SELECTION (object);

  g_object_unref (self->analysis);
  g_clear_pointer (&self->table, sf_table_unref);
  sf_variation_free (self->node);
  sf_explanation_clear (&self->explanation);

  G_OBJECT_CLASS (sf_selection_parent_class)->finalize (object);
}

static void
sf_selection_class_init (SfSelectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_selection_finalize;

  changed_signal = sf_signal_new (klass, "changed");
}

static void
sf_selection_init (SfSelection *self)
{
  self->key = SF_NO_KEY;
  sf_selection_forget (self);
}

SfSelection *
sf_selection_new (SfAnalysis *analysis)
{
  SfSelection *self = g_object_new (SF_TYPE_SELECTION, NULL);

  self->analysis = g_object_ref (analysis);
  sf_listen (analysis, "changed", update, self);
  return self;
}
