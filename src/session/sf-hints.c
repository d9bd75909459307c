#include "session/sf-hints.h"

#include "base/sf-worker.h"

typedef struct {
  SfSolution *solution;
  SfVariation *variation;
  GArray *moves;
} Request;

struct _SfHints {
  SfModel parent_instance;

  SfWorker *worker;
  Request *last;
  GArray *hints; /* for the state of the last request, though perhaps for other moves */
};

G_DEFINE_FINAL_TYPE (SfHints, sf_hints, SF_TYPE_MODEL)

static void
clear_request (gpointer data)
{
  Request *request = data;

  sf_solution_unref (request->solution);
  sf_variation_free (request->variation);
  g_array_unref (request->moves);
}

static void
release_request (gpointer request)
{
  g_atomic_rc_box_release_full (request, clear_request);
}

static gpointer
find (gpointer input, SfBudget *budget, GError **error)
{
  const Request *request = input;

  return sf_solution_list_hints (request->solution, request->variation, request->moves, budget,
                                 error);
}

static void
found (gpointer owner, gpointer input, gpointer hints, const GError *error)
{
  SfHints *self = owner;

  g_clear_pointer (&self->hints, g_array_unref);
  self->hints = hints ? g_array_ref (hints) : NULL;
  sf_model_changed (self);
}

static gboolean
is_about (SfHints *self, SfSolution *solution, const SfVariation *variation)
{
  return self->last && self->last->solution == solution &&
         sf_variation_equal (self->last->variation, variation);
}

static gboolean
are_equal (const GArray *moves, const GArray *others)
{
  gboolean equal = moves->len == others->len;

  for (guint i = 0; equal && i < moves->len; i++)
    equal = sf_move_equal (g_array_index (moves, SfMove, i), g_array_index (others, SfMove, i));
  return equal;
}

void
sf_hints_request (SfHints *self, SfSolution *solution, const SfVariation *variation, GArray *moves)
{
  static const SfJob job = { find, release_request, (GDestroyNotify) g_array_unref, found };
  g_autoptr (GArray) wanted = NULL;

  g_return_if_fail (SF_IS_HINTS (self));

  wanted = moves ? g_array_ref (moves) : sf_moves_new ();
  if (!is_about (self, solution, variation))
    sf_hints_clear (self);
  else if (are_equal (wanted, self->last->moves))
    return;

  g_clear_pointer (&self->last, release_request);
  self->last = g_atomic_rc_box_new (Request);
  *self->last = (Request){ sf_solution_ref (solution), sf_variation_copy (variation),
                           g_steal_pointer (&wanted) };
  sf_worker_start (self->worker, &job, g_atomic_rc_box_acquire (self->last));
}

void
sf_hints_clear (SfHints *self)
{
  g_return_if_fail (SF_IS_HINTS (self));

  sf_worker_cancel (self->worker);
  g_clear_pointer (&self->last, release_request);
  g_clear_pointer (&self->hints, g_array_unref);
}

const SfHint *
sf_hints_get (SfHints *self, SfSolution *solution, const SfVariation *variation, guint *n_hints)
{
  g_return_val_if_fail (SF_IS_HINTS (self), NULL);

  *n_hints = self->hints && is_about (self, solution, variation) ? self->hints->len : 0;
  return *n_hints > 0 ? (const SfHint *) self->hints->data : NULL;
}

static void
sf_hints_finalize (GObject *object)
{
  SfHints *self = SF_HINTS (object);

  sf_hints_clear (self);
  sf_worker_clear (&self->worker);

  G_OBJECT_CLASS (sf_hints_parent_class)->finalize (object);
}

static void
sf_hints_class_init (SfHintsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_hints_finalize;
}

static void
sf_hints_init (SfHints *self)
{
  self->worker = sf_worker_new (self);
}

SfHints *
sf_hints_new (void)
{
  return g_object_new (SF_TYPE_HINTS, NULL);
}
