#include "session/sf-outline.h"

#include "base/sf-signal.h"

#define PATIENCE_MS 80

typedef struct {
  SfSolution *solution;
  SfTreeOptions options;
} Request;

struct _SfOutline {
  GObject parent_instance;

  SfAnalysis *analysis;
  SfWorker *worker;
  SfSolution *solution;
  SfTreeOptions options;
  SfTree *tree;
  char *failure;
  guint patience;
};

G_DEFINE_FINAL_TYPE (SfOutline, sf_outline, G_TYPE_OBJECT)

enum {
  PROP_BEST_ONLY = 1,
  PROP_MERGE,
  PROP_HIDE_ANSWERS,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

static void
announce (SfOutline *self)
{
  g_clear_handle_id (&self->patience, g_source_remove);
  g_signal_emit (self, changed_signal, 0);
}

static void
free_request (gpointer data)
{
  Request *request = data;

  sf_solution_unref (request->solution);
  sf_unfolding_unref (request->options.unfolding);
  g_free (request);
}

static gpointer
grow (gpointer input, SfBudget *budget, GError **error)
{
  const Request *request = input;

  return sf_tree_new (request->solution, &request->options, budget, error);
}

static void
grown (gpointer owner, gpointer input, gpointer tree, const GError *error)
{
  SfOutline *self = owner;

  g_free (self->failure);
  self->failure = error ? g_strdup (error->message) : NULL;
  if (tree) {
    g_clear_pointer (&self->tree, sf_tree_unref);
    self->tree = sf_tree_ref (tree);
  }
  announce (self);
}

static const SfJob grow_job = { grow, free_request, (GDestroyNotify) sf_tree_unref, grown };

static void
regrow (SfOutline *self)
{
  Request *request;

  if (!self->solution || self->solution != sf_analysis_get_main (self->analysis).solution)
    return;

  request = g_new (Request, 1);
  *request = (Request){ sf_solution_ref (self->solution), self->options };
  sf_unfolding_ref (request->options.unfolding);
  sf_worker_start (self->worker, &grow_job, request);
}

static void
lose_patience_cb (gpointer data)
{
  SfOutline *self = data;

  self->patience = 0;
  announce (self);
}

static void
analysis_changed_cb (SfOutline *self)
{
  SfSolution *solution = sf_analysis_get_main (self->analysis).solution;

  if (solution == self->solution)
    return;

  sf_worker_cancel (self->worker);
  g_clear_pointer (&self->tree, sf_tree_unref);
  g_clear_pointer (&self->failure, g_free);
  g_clear_pointer (&self->solution, sf_solution_unref);
  if (!solution) {
    announce (self);
    return;
  }

  self->solution = sf_solution_ref (solution);
  regrow (self);
  if (!self->patience)
    self->patience = g_timeout_add_once (PATIENCE_MS, lose_patience_cb, self);
}

SfTree *
sf_outline_get_tree (SfOutline *self)
{
  return self->solution == sf_analysis_get_main (self->analysis).solution ? self->tree : NULL;
}

const char *
sf_outline_get_failure (SfOutline *self)
{
  return self->failure;
}

static void
take_unfolding (SfOutline *self, SfUnfolding *unfolding)
{
  sf_unfolding_unref (self->options.unfolding);
  self->options.unfolding = unfolding;
}

void
sf_outline_toggle (SfOutline *self, guint32 index)
{
  SfTree *tree = sf_outline_get_tree (self);
  const SfTreeNode *node = tree && index < tree->nodes->len ? sf_tree_get_node (tree, index) : NULL;
  int page;

  if (!node || (!node->pager && node->state.n_moves == 0))
    return;

  page = node->pager ? node->page : node->page == SF_PAGE_FOLDED ? 0 : SF_PAGE_FOLDED;
  take_unfolding (self, sf_unfolding_with (self->options.unfolding, node->variation, page));
  regrow (self);
}

void
sf_outline_forget (SfOutline *self)
{
  take_unfolding (self, NULL);
}

void
sf_outline_capture (SfOutline *self, SfSlide *slide)
{
  slide->best_only = self->options.best_only;
  slide->merge = self->options.merge;
  slide->unfolding = sf_unfolding_ref (self->options.unfolding);
}

void
sf_outline_restore (SfOutline *self, const SfSlide *slide)
{
  take_unfolding (self, sf_unfolding_ref (slide->unfolding));
  g_object_set (self, "best-only", slide->best_only, "merge", slide->merge, NULL);
  regrow (self);
}

static gboolean *
get_flag (SfOutline *self, guint id)
{
  if (id == PROP_BEST_ONLY)
    return &self->options.best_only;
  return id == PROP_MERGE ? &self->options.merge : &self->options.hide_answers;
}

static void
sf_outline_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, *get_flag (SF_OUTLINE (object), id));
}

static void
sf_outline_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gboolean *flag = get_flag (SF_OUTLINE (object), id);

  if (*flag == g_value_get_boolean (value))
    return;

  *flag = g_value_get_boolean (value);
  regrow (SF_OUTLINE (object));
  g_object_notify_by_pspec (object, pspec);
}

static void
sf_outline_finalize (GObject *object)
{
  SfOutline *self = SF_OUTLINE (object);

  g_clear_handle_id (&self->patience, g_source_remove);
  sf_worker_clear (&self->worker);
  g_object_unref (self->analysis);
  g_clear_pointer (&self->solution, sf_solution_unref);
  g_clear_pointer (&self->tree, sf_tree_unref);
  sf_unfolding_unref (self->options.unfolding);
  g_free (self->failure);

  G_OBJECT_CLASS (sf_outline_parent_class)->finalize (object);
}

static void
sf_outline_class_init (SfOutlineClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sf_outline_get_property;
  object_class->set_property = sf_outline_set_property;
  object_class->finalize = sf_outline_finalize;

  properties[PROP_BEST_ONLY] =
      g_param_spec_boolean ("best-only", NULL, NULL, FALSE, SF_PARAM_READWRITE);
  properties[PROP_MERGE] = g_param_spec_boolean ("merge", NULL, NULL, FALSE, SF_PARAM_READWRITE);
  properties[PROP_HIDE_ANSWERS] =
      g_param_spec_boolean ("hide-answers", NULL, NULL, FALSE, SF_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = sf_signal_new (klass, "changed");
}

static void
sf_outline_init (SfOutline *self)
{
  self->worker = sf_worker_new (self);
}

SfOutline *
sf_outline_new (SfAnalysis *analysis)
{
  SfOutline *self = g_object_new (SF_TYPE_OUTLINE, NULL);

  self->analysis = g_object_ref (analysis);
  sf_listen (analysis, "changed", analysis_changed_cb, self);
  return self;
}
