#include "game/sf-trace.h"

#include "base/sf-shared.h"
#include "game/sf-position.h"

#define STEPS_PER_CHECKPOINT 1024

SfTrace *
sf_trace_new (const SfProblem *problem, const SfSolver *solver, guint32 max_steps)
{
  SfTrace *self = g_atomic_rc_box_new0 (SfTrace);

  sf_problem_init (&self->problem, problem);
  self->solver = solver;
  self->events = g_array_new (FALSE, FALSE, sizeof (SfEvent));
  self->calls = g_array_new (FALSE, FALSE, sizeof (SfCall));
  self->stores = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->stores_by_key = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->checkpoints = g_array_new (FALSE, FALSE, sizeof (SfCounts));
  self->max_steps = max_steps;
  self->open_call = SF_NO_CALL;
  return self;
}

static void
clear_trace (SfTrace *self)
{
  sf_problem_clear (&self->problem);
  g_array_unref (self->events);
  g_array_unref (self->calls);
  g_array_unref (self->stores);
  g_array_unref (self->stores_by_key);
  g_array_unref (self->checkpoints);
}

SF_DEFINE_SHARED_TYPE (SfTrace, sf_trace, clear_trace)

static gboolean
leaves_call (const SfEvent *event)
{
  return event->site == SF_SITE_BASE || event->site == SF_SITE_HIT || event->site == SF_SITE_WIN ||
         event->site == SF_SITE_RETURN;
}

void
sf_trace_record (SfTrace *self, const SfEvent *event)
{
  guint32 step = self->events->len;

  if (step == self->max_steps) {
    self->overflowed = TRUE;
    return;
  }

  if (event->site == SF_SITE_CALL) {
    SfCall call = { .parent = self->open_call, .enter = step, .leave = SF_NO_STEP };

    if (call.parent != SF_NO_CALL)
      call.depth = sf_trace_get_call (self, call.parent)->depth + 1;
    self->open_call = self->calls->len;
    g_array_append_val (self->calls, call);
  }

  g_array_append_vals (self->events, event, 1);
  g_array_index (self->events, SfEvent, step).call = self->open_call;
  if (event->stores)
    g_array_append_val (self->stores, step);

  if (leaves_call (event)) {
    SfCall *call = &g_array_index (self->calls, SfCall, self->open_call);

    call->leave = step;
    self->open_call = call->parent;
  }
}

static guint
hash_key (gconstpointer key)
{
  return (guint) ((*(const SfKey *) key * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)) >> 32);
}

static void
find_repeats (SfTrace *self)
{
  g_autoptr (GHashTable) first_calls = g_hash_table_new (hash_key, g_int64_equal);

  for (guint32 i = 0; i < self->calls->len; i++) {
    SfCall *call = &g_array_index (self->calls, SfCall, i);
    SfKey *key = &g_array_index (self->events, SfEvent, call->enter).key;
    const SfCall *first = g_hash_table_lookup (first_calls, key);

    call->original = first ? first->original : i;
    if (!first)
      g_hash_table_insert (first_calls, key, call);
  }
}

static void
count_step (const SfTrace *self, guint32 step, SfCounts *counts)
{
  const SfEvent *event = sf_trace_get_event (self, step);

  if (event->site == SF_SITE_CALL) {
    counts->calls++;
    counts->repeats += sf_trace_get_call (self, event->call)->original != event->call;
  }
  counts->stores += event->stores;
  counts->hits += event->site == SF_SITE_HIT;
  counts->cuts += event->site == SF_SITE_CUTOFF;
}

static int
compare_stored_keys (gconstpointer a, gconstpointer b, gpointer trace)
{
  SfKey left = sf_trace_get_event (trace, *(const guint32 *) a)->key;
  SfKey right = sf_trace_get_event (trace, *(const guint32 *) b)->key;

  return (left > right) - (left < right);
}

void
sf_trace_finish (SfTrace *self, gboolean solved)
{
  SfCounts counts = { 0 };

  self->complete = solved && !self->overflowed;
  find_repeats (self);

  g_array_append_vals (self->stores_by_key, self->stores->data, self->stores->len);
  g_array_sort_with_data (self->stores_by_key, compare_stored_keys, self);

  for (guint32 step = 0; step < self->events->len; step++) {
    if (step % STEPS_PER_CHECKPOINT == 0)
      g_array_append_val (self->checkpoints, counts);
    count_step (self, step, &counts);
  }
}

SfVariation *
sf_trace_get_variation (const SfTrace *self, guint32 call)
{
  SfVariation *variation = sf_variation_allocate (sf_trace_get_call (self, call)->depth);

  for (guint i = variation->length; i-- > 0; call = sf_trace_get_call (self, call)->parent)
    variation->moves[i] = sf_trace_get_entry (self, call)->move;
  return variation;
}

guint32
sf_trace_find_tried_call (const SfTrace *self, guint32 step)
{
  if (step < 2 || sf_trace_get_event (self, step - 1)->site != SF_SITE_TRY)
    return SF_NO_CALL;
  return sf_trace_get_event (self, step - 2)->call;
}

guint32
sf_trace_find_store (const SfTrace *self, SfKey key)
{
  guint low = 0;
  guint high = self->stores_by_key->len;

  while (low < high) {
    guint middle = (low + high) / 2;
    guint32 step = g_array_index (self->stores_by_key, guint32, middle);
    SfKey found = sf_trace_get_event (self, step)->key;

    if (found == key)
      return step;
    if (found < key)
      low = middle + 1;
    else
      high = middle;
  }
  return SF_NO_STEP;
}

SfCounts
sf_trace_count (const SfTrace *self, guint32 step)
{
  SfCounts counts = g_array_index (self->checkpoints, SfCounts, step / STEPS_PER_CHECKPOINT);

  for (guint32 i = step - step % STEPS_PER_CHECKPOINT; i <= step; i++)
    count_step (self, i, &counts);
  return counts;
}

guint32
sf_trace_step_over (const SfTrace *self, guint32 step)
{
  guint32 last = self->events->len - 1;
  const SfEvent *next;

  if (step >= last)
    return last;

  if (self->calls->len == 0) {
    guint32 written = sf_trace_count (self, step).stores;

    return written < self->stores->len ? g_array_index (self->stores, guint32, written) : step + 1;
  }

  next = sf_trace_get_event (self, step + 1);
  if (next->site != SF_SITE_CALL)
    return step + 1;
  return MIN (sf_trace_get_call (self, next->call)->leave, last - 1) + 1;
}

guint32
sf_trace_step_out (const SfTrace *self, guint32 step)
{
  guint32 last = self->events->len - 1;
  guint32 current = sf_trace_get_event (self, step)->call;
  const SfCall *call;

  if (current == SF_NO_CALL) {
    guint32 final =
        self->stores->len > 0 ? g_array_index (self->stores, guint32, self->stores->len - 1) : 0;

    return final > step ? final : last;
  }

  call = sf_trace_get_call (self, current);
  if (call->leave != step)
    return MIN (call->leave, last);
  return call->parent == SF_NO_CALL ? last
                                    : MIN (sf_trace_get_call (self, call->parent)->leave, last);
}

gsize
sf_trace_get_size (const SfTrace *self)
{
  return self->events->len * sizeof (SfEvent) + self->calls->len * sizeof (SfCall) +
         self->stores->len * sizeof (guint32) * 2 + self->checkpoints->len * sizeof (SfCounts);
}
