#include "session/sf-hints.h"

#include <glib/gi18n.h>

typedef struct {
  SfSolution *solution;
  SfVariation *variation;
  gsize first;
  gsize count;
} Request;

struct _SfHints {
  SfModel parent_instance;

  SfMatch *match;
  SfWorker *worker;
  GArray *hints;
  gsize first; /* the cells that were last sent for */
  gsize count;
};

G_DEFINE_FINAL_TYPE (SfHints, sf_hints, SF_TYPE_MODEL)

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

  return sf_solution_list_hints (request->solution, request->variation, request->first,
                                 request->count, budget, error);
}

static void
found (gpointer owner, gpointer input, gpointer hints, const GError *error)
{
  SfHints *self = owner;

  g_clear_pointer (&self->hints, g_array_unref);
  self->hints = hints ? g_array_ref (hints) : NULL;
  sf_model_changed (self);
}

static void
sf_hints_update (SfModel *model)
{
  SfHints *self = SF_HINTS (model);

  sf_worker_cancel (self->worker);
  g_clear_pointer (&self->hints, g_array_unref);
  self->count = 0;
}

const SfHint *
sf_hints_look_up (SfHints *self, gsize first, gsize count, guint *n_hints)
{
  g_return_val_if_fail (SF_IS_HINTS (self), NULL);

  static const SfJob job = { find, free_request, (GDestroyNotify) g_array_unref, found };
  gboolean wanted;

  *n_hints = 0;
  g_object_get (self->match, "hints", &wanted, NULL);
  if (!wanted || count == 0 || !sf_match_awaits_move (self->match))
    return NULL;

  if (first < self->first || first + count > self->first + self->count) {
    Request request = { sf_solution_ref (sf_match_get_solution (self->match)),
                        sf_variation_copy (sf_match_get_variation (self->match)), first, count };

    self->first = first;
    self->count = count;
    sf_worker_start (self->worker, &job, g_memdup2 (&request, sizeof request));
  }
  if (!self->hints)
    return NULL;

  *n_hints = self->hints->len;
  return (const SfHint *) self->hints->data;
}

char *
sf_hints_name_move (SfHints *self, SfMove move)
{
  g_return_val_if_fail (SF_IS_HINTS (self), NULL);

  const SfProblem *problem = &sf_match_get_solution (self->match)->problem;
  const SfVariation *variation = sf_match_get_variation (self->match);
  g_autofree char *name = sf_problem_name_move (problem, variation, move, SF_WORDS_FULL);

  for (guint i = 0; self->hints && i < self->hints->len; i++) {
    const SfHint *hint = &g_array_index (self->hints, SfHint, i);

    if (sf_move_equal (hint->move, move)) {
      g_autofree char *outcome =
          sf_outcome_describe (problem->position->game,
                               sf_value_for (sf_player_at_turn (variation->length), hint->value));

      return g_strdup_printf ("%s (%s)", name, outcome);
    }
  }
  return g_steal_pointer (&name);
}

static void
sf_hints_finalize (GObject *object)
{
  SfHints *self = SF_HINTS (object);

  g_clear_pointer (&self->hints, g_array_unref);
  sf_worker_clear (&self->worker);

  G_OBJECT_CLASS (sf_hints_parent_class)->finalize (object);
}

static void
sf_hints_class_init (SfHintsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_hints_finalize;
  SF_MODEL_CLASS (klass)->update = sf_hints_update;
}

static void
sf_hints_init (SfHints *self)
{
  self->worker = sf_worker_new (self);
}

SfHints *
sf_hints_new (SfMatch *match)
{
  SfHints *self = g_object_new (SF_TYPE_HINTS, NULL);

  self->match = match;
  sf_model_follow (self, match);
  return self;
}
