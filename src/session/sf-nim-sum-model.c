#include "session/sf-nim-sum-model.h"

#include "engine/impartial/sf-heaps.h"
#include "games/sf-games.h"

typedef struct {
  SfSolution *solution;
  SfVariation *variation;
} Request;

struct _SfNimSumModel {
  SfModel parent_instance;

  SfAnalysis *analysis;
  SfSelection *selection;
  GHashTable *chosen; /* the set of games for which it is */
  SfWorker *worker;
  SfNimSum *sum;
};

G_DEFINE_FINAL_TYPE (SfNimSumModel, sf_nim_sum_model, SF_TYPE_MODEL)

static void
free_request (gpointer data)
{
  Request *request = data;

  sf_solution_unref (request->solution);
  sf_variation_free (request->variation);
  g_free (request);
}

static gpointer
find (gpointer input, SfBudget *budget, GError **error)
{
  const Request *request = input;
  g_autofree SfNimSum *sum = g_new (SfNimSum, 1);

  return sf_nim_sum_find (request->solution, request->variation, budget, sum, error)
             ? g_steal_pointer (&sum)
             : NULL;
}

static void
found (gpointer owner, gpointer input, gpointer sum, const GError *error)
{
  SF_NIM_SUM_MODEL (owner)->sum = g_memdup2 (sum, sizeof (SfNimSum));
  sf_model_changed (owner);
}

/* A cell of the board or of the table belongs to the starting state. */
static const SfVariation *
get_variation (SfNimSumModel *self)
{
  const SfVariation *node = sf_selection_get_node (self->selection);

  return node ? node : sf_variation_empty ();
}

static void
sf_nim_sum_model_update (SfModel *model)
{
  static const SfJob job = { find, free_request, g_free, found };
  SfNimSumModel *self = SF_NIM_SUM_MODEL (model);
  SfSolution *solution = sf_analysis_get_main (self->analysis).solution;
  Request *request;

  g_clear_pointer (&self->sum, g_free);
  if (!solution || !sf_nim_sum_model_get_chosen (self)) {
    sf_worker_cancel (self->worker);
    sf_model_changed (self);
    return;
  }

  request = g_new (Request, 1);
  *request = (Request){ sf_solution_ref (solution), sf_variation_copy (get_variation (self)) };
  sf_worker_start (self->worker, &job, request);
  sf_model_invalidate (self);
}

static const SfGame *
get_game (SfNimSumModel *self)
{
  return sf_analysis_get_request (self->analysis)->problem.rules->game;
}

gboolean
sf_nim_sum_model_is_offered (SfNimSumModel *self)
{
  g_return_val_if_fail (SF_IS_NIM_SUM_MODEL (self), FALSE);

  const SfSolveRequest *request = sf_analysis_get_request (self->analysis);

  return request && sf_solver_has_nim_sum (request->solver);
}

gboolean
sf_nim_sum_model_get_chosen (SfNimSumModel *self)
{
  g_return_val_if_fail (SF_IS_NIM_SUM_MODEL (self), FALSE);

  return sf_nim_sum_model_is_offered (self) &&
         g_hash_table_contains (self->chosen, get_game (self));
}

void
sf_nim_sum_model_set_chosen (SfNimSumModel *self, gboolean chosen)
{
  g_return_if_fail (SF_IS_NIM_SUM_MODEL (self));

  if (!sf_nim_sum_model_is_offered (self) || chosen == sf_nim_sum_model_get_chosen (self))
    return;

  if (chosen)
    g_hash_table_add (self->chosen, (gpointer) get_game (self));
  else
    g_hash_table_remove (self->chosen, get_game (self));
  sf_nim_sum_model_update (SF_MODEL (self));
}

const SfNimSum *
sf_nim_sum_model_get_sum (SfNimSumModel *self)
{
  g_return_val_if_fail (SF_IS_NIM_SUM_MODEL (self), NULL);

  return self->sum;
}

void
sf_nim_sum_model_follow_move (SfNimSumModel *self)
{
  g_autoptr (SfVariation) after = NULL;

  g_return_if_fail (SF_IS_NIM_SUM_MODEL (self));

  if (!self->sum || !sf_nim_sum_has_move (self->sum))
    return;

  after = sf_variation_extend (get_variation (self), self->sum->move);
  sf_selection_pick_node (self->selection, after);
}

static void
sf_nim_sum_model_finalize (GObject *object)
{
  SfNimSumModel *self = SF_NIM_SUM_MODEL (object);

  sf_worker_clear (&self->worker);
  g_hash_table_unref (self->chosen);
  g_free (self->sum);

  G_OBJECT_CLASS (sf_nim_sum_model_parent_class)->finalize (object);
}

static void
sf_nim_sum_model_class_init (SfNimSumModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_nim_sum_model_finalize;
  SF_MODEL_CLASS (klass)->update = sf_nim_sum_model_update;
}

static void
sf_nim_sum_model_init (SfNimSumModel *self)
{
  self->worker = sf_worker_new (self);
  self->chosen = g_hash_table_new (NULL, NULL);
  for (const SfGame *const *game = sf_games; *game; game++) {
    if ((*game)->impartial && (*game)->impartial->opens_on_nim_sum)
      g_hash_table_add (self->chosen, (gpointer) *game);
  }
}

SfNimSumModel *
sf_nim_sum_model_new (SfAnalysis *analysis, SfSelection *selection)
{
  SfNimSumModel *self = g_object_new (SF_TYPE_NIM_SUM_MODEL, NULL);

  self->analysis = analysis;
  self->selection = selection;
  sf_model_follow (self, selection);
  return self;
}
