#include "session/sf-tree-model.h"

#include "session/sf-property.h"

typedef struct {
  SfSolution *solution;
  SfTreeOptions options;
} Request;

struct _SfTreeModel {
  SfModel parent_instance;

  SfAnalysis *analysis;
  SfWorker *worker;
  SfSolution *solution;
  SfTreeOptions options;
  SfTree *tree;
  char *failure;
};

G_DEFINE_FINAL_TYPE (SfTreeModel, sf_tree_model, SF_TYPE_MODEL)

static void
free_request (gpointer data)
{
  Request *request = data;

  sf_solution_unref (request->solution);
  sf_unfolding_unref (request->options.unfolding);
  g_free (request);
}

static gpointer
build (gpointer input, SfBudget *budget, GError **error)
{
  const Request *request = input;

  return sf_tree_new (request->solution, &request->options, budget, error);
}

static void
built (gpointer owner, gpointer input, gpointer tree, const GError *error)
{
  SfTreeModel *self = owner;

  g_free (self->failure);
  self->failure = error ? g_strdup (error->message) : NULL;
  if (tree) {
    g_clear_pointer (&self->tree, sf_tree_unref);
    self->tree = sf_tree_ref (tree);
  }
  sf_model_changed (self);
}

static const SfJob build_job = { build, free_request, (GDestroyNotify) sf_tree_unref, built };

static void
rebuild (SfTreeModel *self)
{
  Request *request;

  if (!self->solution)
    return;

  request = g_new (Request, 1);
  *request = (Request){ sf_solution_ref (self->solution), self->options };
  sf_unfolding_ref (request->options.unfolding);
  sf_worker_start (self->worker, &build_job, request);
}

/* A tree with answers must not wait for the one without. */
static void
hide_answers_cb (SfTreeModel *self)
{
  rebuild (self);
  if (self->options.hide_answers && self->tree) {
    g_clear_pointer (&self->tree, sf_tree_unref);
    sf_model_invalidate (self);
  }
}

static void
sf_tree_model_update (SfModel *model)
{
  SfTreeModel *self = SF_TREE_MODEL (model);
  SfSolution *solution = sf_analysis_get_main (self->analysis).solution;

  if (solution == self->solution)
    return;

  sf_worker_cancel (self->worker);
  g_clear_pointer (&self->tree, sf_tree_unref);
  g_clear_pointer (&self->failure, g_free);
  g_clear_pointer (&self->solution, sf_solution_unref);
  if (!solution) {
    sf_model_changed (self);
    return;
  }

  self->solution = sf_solution_ref (solution);
  rebuild (self);
  sf_model_invalidate (self);
}

SfTree *
sf_tree_model_get_tree (SfTreeModel *self)
{
  g_return_val_if_fail (SF_IS_TREE_MODEL (self), NULL);

  return self->tree;
}

const char *
sf_tree_model_get_failure (SfTreeModel *self)
{
  g_return_val_if_fail (SF_IS_TREE_MODEL (self), NULL);

  return self->failure;
}

static void
take_unfolding (SfTreeModel *self, SfUnfolding *unfolding)
{
  sf_unfolding_unref (self->options.unfolding);
  self->options.unfolding = unfolding;
}

void
sf_tree_model_toggle (SfTreeModel *self, guint32 index)
{
  g_return_if_fail (SF_IS_TREE_MODEL (self));

  SfTree *tree = sf_tree_model_get_tree (self);
  const SfTreeNode *node = tree && index < tree->nodes->len ? sf_tree_get_node (tree, index) : NULL;
  int page;

  if (!node || (!node->pager && node->status.n_moves == 0))
    return;

  page = node->pager ? node->page : node->page == SF_PAGE_FOLDED ? 0 : SF_PAGE_FOLDED;
  take_unfolding (self, sf_unfolding_with (self->options.unfolding, node->variation, page));
  rebuild (self);
}

void
sf_tree_model_reset (SfTreeModel *self)
{
  g_return_if_fail (SF_IS_TREE_MODEL (self));

  take_unfolding (self, NULL);
  /* A classic tree stays as it is, so that editing a lesson of version 1 asks for no later one. */
  self->options.compact |= self->options.numbers == SF_NUMBERS_MOVER;
  rebuild (self);
}

void
sf_tree_model_capture (SfTreeModel *self, SfSlide *slide)
{
  g_return_if_fail (SF_IS_TREE_MODEL (self));

  slide->best_only = self->options.best_only;
  slide->merge = self->options.merge;
  slide->numbers = self->options.numbers;
  slide->compact_tree = self->options.compact;
  slide->unfolding = sf_unfolding_ref (self->options.unfolding);
}

void
sf_tree_model_restore (SfTreeModel *self, const SfSlide *slide)
{
  g_return_if_fail (SF_IS_TREE_MODEL (self));

  take_unfolding (self, sf_unfolding_ref (slide->unfolding));
  self->options.compact = slide->compact_tree;
  g_object_set (self, "best-only", slide->best_only, "merge", slide->merge, "numbers",
                slide->numbers, NULL);
  rebuild (self);
}

static void
sf_tree_model_finalize (GObject *object)
{
  SfTreeModel *self = SF_TREE_MODEL (object);

  sf_worker_clear (&self->worker);
  g_clear_pointer (&self->solution, sf_solution_unref);
  g_clear_pointer (&self->tree, sf_tree_unref);
  sf_unfolding_unref (self->options.unfolding);
  g_free (self->failure);

  G_OBJECT_CLASS (sf_tree_model_parent_class)->finalize (object);
}

static void
sf_tree_model_class_init (SfTreeModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_tree_model_finalize;
  SF_MODEL_CLASS (klass)->update = sf_tree_model_update;

  sf_class_bind_flag (klass, "best-only", SfTreeModel, options.best_only, rebuild);
  sf_class_bind_flag (klass, "merge", SfTreeModel, options.merge, rebuild);
  sf_class_bind_property (klass, G_STRUCT_OFFSET (SfTreeModel, options.numbers),
                          G_CALLBACK (rebuild),
                          g_param_spec_enum ("numbers", NULL, NULL, SF_TYPE_NUMBERS,
                                             SF_NUMBERS_MOVER, SF_PARAM_READWRITE));
  sf_class_bind_flag (klass, "hide-answers", SfTreeModel, options.hide_answers, hide_answers_cb);
}

static void
sf_tree_model_init (SfTreeModel *self)
{
  self->worker = sf_worker_new (self);
  self->options = (SfTreeOptions){ .numbers = SF_NUMBERS_MOVER, .compact = TRUE };
}

SfTreeModel *
sf_tree_model_new (SfAnalysis *analysis)
{
  SfTreeModel *self = g_object_new (SF_TYPE_TREE_MODEL, NULL);

  self->analysis = analysis;
  sf_model_follow (self, analysis);
  return self;
}
