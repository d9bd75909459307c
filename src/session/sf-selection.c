#include "session/sf-selection.h"

#include "engine/sf-play.h"

typedef enum {
  PICKED_NODE,
  PICKED_ENTRY, /* of the plain table */
  PICKED_CELL,  /* of the board */
} Picked;

struct _SfSelection {
  SfModel parent_instance;

  SfAnalysis *analysis;
  Picked picked;
  SfVariation *node;
  gint64 row;
  gint64 column;
  gsize cell;

  gboolean unmatched; /* the table has nothing for what was picked, so the root stands in */
  SfKey key;
  SfExplanation explanation;
};

G_DEFINE_FINAL_TYPE (SfSelection, sf_selection, SF_TYPE_MODEL)

static SfKey
find_key (SfSelection *self, SfTable *table, const SfProblem *problem)
{
  SfKey key = SF_NO_KEY;

  if (self->picked == PICKED_ENTRY && self->row < table->n_rows && self->column < table->n_columns)
    key = sf_table_get_cell (table, self->row, self->column).key;
  else if (self->picked == PICKED_CELL && self->cell < problem->position->length)
    key = sf_table_find_cell (table, self->cell);

  self->unmatched = self->picked != PICKED_NODE && key == SF_NO_KEY;
  return key != SF_NO_KEY ? key : sf_table_find_variation (table, sf_selection_get_node (self));
}

static void
set_node (SfSelection *self, const SfVariation *variation)
{
  SfVariation *copy = sf_variation_copy (variation);

  sf_variation_free (self->node);
  self->node = copy;
  self->picked = PICKED_NODE;
}

static void
sf_selection_update (SfModel *model)
{
  SfSelection *self = SF_SELECTION (model);
  SfSolution *solution = sf_analysis_get_main (self->analysis).solution;
  SfTable *table = sf_analysis_get_plain_table (self->analysis);

  if (solution && !sf_problem_is_legal_variation (&solution->problem, self->node))
    set_node (self, sf_variation_empty ());

  sf_explanation_clear (&self->explanation);
  self->key = solution && table ? find_key (self, table, &solution->problem) : SF_NO_KEY;
  self->explanation = table ? sf_table_explain (sf_analysis_get_table (self->analysis), self->key)
                            : (SfExplanation){ 0 };
  sf_model_changed (self);
}

void
sf_selection_pick_node (SfSelection *self, const SfVariation *variation)
{
  g_return_if_fail (SF_IS_SELECTION (self));

  if (self->picked == PICKED_NODE && sf_variation_equal (self->node, variation))
    return;

  set_node (self, variation);
  sf_selection_update (SF_MODEL (self));
}

void
sf_selection_pick_key (SfSelection *self, SfKey key)
{
  g_return_if_fail (SF_IS_SELECTION (self));

  SfTable *table = sf_analysis_get_plain_table (self->analysis);

  if (!table || (self->picked == PICKED_ENTRY && key == sf_selection_get_key (self)) ||
      !sf_table_locate (table, key, &self->row, &self->column))
    return;

  self->picked = PICKED_ENTRY;
  sf_selection_update (SF_MODEL (self));
}

void
sf_selection_pick_cell (SfSelection *self, gsize cell)
{
  g_return_if_fail (SF_IS_SELECTION (self));

  if (self->picked == PICKED_CELL && self->cell == cell)
    return;

  self->picked = PICKED_CELL;
  self->cell = cell;
  sf_selection_update (SF_MODEL (self));
}

void
sf_selection_reset (SfSelection *self)
{
  g_return_if_fail (SF_IS_SELECTION (self));

  sf_selection_restore (self, &(SfSlide){ .row = -1 });
}

const SfVariation *
sf_selection_get_node (SfSelection *self)
{
  g_return_val_if_fail (SF_IS_SELECTION (self), NULL);

  if (!sf_analysis_get_main (self->analysis).solution)
    return NULL;
  if (self->picked == PICKED_NODE)
    return self->node;
  return self->unmatched ? sf_variation_empty () : NULL;
}

SfKey
sf_selection_get_key (SfSelection *self)
{
  g_return_val_if_fail (SF_IS_SELECTION (self), SF_NO_KEY);

  return self->key;
}

const SfExplanation *
sf_selection_get_explanation (SfSelection *self)
{
  g_return_val_if_fail (SF_IS_SELECTION (self), NULL);

  return &self->explanation;
}

void
sf_selection_capture (SfSelection *self, SfSlide *slide)
{
  g_return_if_fail (SF_IS_SELECTION (self));

  SfTable *table = sf_analysis_get_plain_table (self->analysis);

  if (self->picked == PICKED_NODE) {
    slide->node = self->node->length > 0 ? sf_variation_copy (self->node) : NULL;
  } else if (self->picked == PICKED_ENTRY) {
    slide->row = self->row;
    slide->column = self->column;
  } else if (!table || self->unmatched ||
             !sf_table_locate (table, self->key, &slide->row, &slide->column)) {
    slide->row = -1;
  }
}

void
sf_selection_restore (SfSelection *self, const SfSlide *slide)
{
  g_return_if_fail (SF_IS_SELECTION (self));

  set_node (self, slide->node ? slide->node : sf_variation_empty ());
  if (!slide->node && slide->row >= 0) {
    self->picked = PICKED_ENTRY;
    self->row = slide->row;
    self->column = slide->column;
  }
  if (sf_analysis_get_main (self->analysis).solution)
    sf_selection_update (SF_MODEL (self));
}

static void
sf_selection_finalize (GObject *object)
{
  SfSelection *self = SF_SELECTION (object);

  sf_variation_free (self->node);
  sf_explanation_clear (&self->explanation);

  G_OBJECT_CLASS (sf_selection_parent_class)->finalize (object);
}

static void
sf_selection_class_init (SfSelectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_selection_finalize;
  SF_MODEL_CLASS (klass)->update = sf_selection_update;
}

static void
sf_selection_init (SfSelection *self)
{
  self->key = SF_NO_KEY;
  set_node (self, sf_variation_empty ());
}

SfSelection *
sf_selection_new (SfAnalysis *analysis)
{
  SfSelection *self = g_object_new (SF_TYPE_SELECTION, NULL);

  self->analysis = analysis;
  sf_model_follow (self, analysis);
  return self;
}
