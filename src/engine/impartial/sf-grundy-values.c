#include "engine/impartial/sf-grundy-values.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "base/sf-shared.h"
#include "engine/impartial/sf-mex.h"
#include "game/sf-game.h"
#include "game/sf-rules.h"

#include <glib/gi18n.h>

/* Up to here a period is looked for after every value, and then at longer and longer intervals. */
#define EAGER_PERIOD_SEARCH 512
/* Where a heap needs a period, it is looked for in this many values, as long as they take no more
 * than this many steps: a refusal must not be long in coming. */
#define PERIOD_SEARCH_VALUES (1 << 20)
#define PERIOD_SEARCH_WORK 400000000
/* Fewer values than this take no time to find again, and a table should not show more of them
 * than its own position needs. */
#define FEWEST_CACHED 4096

G_LOCK_DEFINE_STATIC (cache);

SfGrundyValues *
sf_grundy_values_new (const SfRules *rules)
{
  SfGrundyValues *self = g_atomic_rc_box_new0 (SfGrundyValues);

  self->rules = rules->game->impartial->get_rules (rules);
  return self;
}

SfGrundyValues *
sf_grundy_values_new_from_trace (const SfTrace *trace)
{
  SfGrundyValues *self = sf_grundy_values_new (trace->problem.rules);

  self->known = g_new (guint16, trace->stores->len);
  for (guint i = 0; i < trace->stores->len; i++) {
    guint32 step = g_array_index (trace->stores, guint32, i);
    const SfEvent *event = sf_trace_get_event (trace, step);

    if (event->site == SF_SITE_STORE)
      self->known[self->n_known++] = (guint16) event->value;
    if (step + 1 < trace->events->len && event[1].site == SF_SITE_PERIOD) {
      self->period_start = (gsize) event[1].extra[0];
      self->period = (gsize) event[1].extra[1];
      self->by_formula = self->period == 0;
    }
  }
  return self;
}

static void
clear_values (SfGrundyValues *self)
{
  g_free (self->known);
}

SF_DEFINE_SHARED_TYPE (SfGrundyValues, sf_grundy_values, clear_values)

gboolean
sf_split_iter_next (SfSplitIter *self)
{
  const SfGrundyValues *values = self->values;
  SfParts *parts = &self->to_come;

  while (parts->first >= parts->end) {
    if (!sf_heap_rules_next_take (&values->rules, self->heap.size, &self->take))
      return FALSE;
    *parts = self->heap.closed
                 ? (SfParts){ 0, 1 }
                 : sf_heap_rules_get_parts (&values->rules, self->heap.size, self->take);
    /* Past its first period, the left part brings no new pair of values. */
    if (values->period > 0)
      parts->end = MIN (parts->end, parts->first + values->period_start + values->period);
  }
  self->left = parts->first++;
  self->right = self->heap.size - self->take.count - self->left;
  return TRUE;
}

guint
sf_grundy_values_work_out (const SfGrundyValues *self, SfHeap heap, SfTrace *trace)
{
  /* A mex is no higher than the number of moves. */
  gsize most =
      heap.closed ? self->rules.n_takes : sf_heap_rules_count_moves (&self->rules, heap.size);
  g_autofree guint8 *seen = g_new0 (guint8, most + 2);
  SfSplitIter split = { self, heap };
  SfKey key = sf_heap_get_key (heap);
  guint mex = 0;

  SF_RECORD (trace, heap.closed ? SF_SITE_RING_OPEN : SF_SITE_OPEN, .key = key);
  while (sf_split_iter_next (&split)) {
    gint64 left = (gint64) sf_grundy_values_get (self, split.left);
    gint64 right = (gint64) sf_grundy_values_get (self, split.right);

    seen[MIN ((gsize) (left ^ right), most + 1)] = TRUE;
    SF_RECORD (trace, heap.closed ? SF_SITE_RING_TRY : SF_SITE_TRY, .key = key,
               .move = { 0, split.take.count, split.left }, .value = left ^ right,
               .extra = { left, right });
  }
  while (seen[mex])
    mex++;
  SF_RECORD (trace, heap.closed ? SF_SITE_RING_STORE : SF_SITE_STORE, .stores = true, .key = key,
             .value = mex);
  return mex;
}

/* Whether an empty heap is as good as any other of its value. It is not where a move may leave
 * one heap but not none, or two but not one. */
static gboolean
treats_empty_alike (const SfHeapRules *rules)
{
  for (guint i = 0; i < rules->n_takes; i++) {
    if ((rules->digits[i] | SF_LEAVES_TWO) != SF_LEAVES_ANY)
      return FALSE;
  }
  return TRUE;
}

/* Guy and Smith: if g(n + p) = g(n) for all n from s to before 2s + p + the most that is taken,
 * then it holds for every n from s on. So the later half of the values, and a little more, must
 * occur again earlier. The prefix function of Knuth, Morris and Pratt, run backwards, finds the
 * nearest such place in one pass. */
static gboolean
prove_period (SfGrundyValues *self)
{
  const guint16 *last = self->known + self->n_known - 1;
  gsize repeated = (self->n_known + self->rules.most + 1) / 2;
  gsize length = self->n_known - !treats_empty_alike (&self->rules);
  g_autofree guint32 *borders = g_new (guint32, self->n_known);
  gsize border = borders[0] = 0;

  for (gsize i = 1; i + repeated <= length + border && i < length; i++) {
    while (border > 0 && *(last - i) != *(last - border))
      border = borders[border - 1];
    border += *(last - i) == *(last - border);
    borders[i] = (guint32) border;

    if (border >= repeated) {
      gsize start = self->n_known - 1 - i;

      self->period = i + 1 - border;
      while (start > 0 && self->known[start - 1] == self->known[start - 1 + self->period])
        start--;
      self->period_start = start;
      return TRUE;
    }
  }
  return FALSE;
}

/* Also stops, without an error, once the values have taken `max_work` steps. */
static gboolean
extend (SfGrundyValues *self, gsize last, guint64 max_work, SfBudget *budget, SfTrace *trace,
        GError **error)
{
  g_autoptr (SfMex) quick = NULL;
  gsize next_search = 0;

  if (sf_grundy_values_cover (self, last))
    return TRUE;
  if (sf_grundy_has_formula (&self->rules))
    last = MIN (last, SF_VALUES_BEFORE_FORMULA);
  self->known = g_renew (guint16, self->known, last + 1);
  quick = sf_mex_new (&self->rules, self->known, self->n_known, last);

  for (gsize n = self->n_known; n <= last && self->work < max_work; n++) {
    guint64 work = 1;
    guint mex = sf_mex_find (quick, n, &work);

    if (mex > G_MAXUINT16)
      return sf_refuse (error, SF_ERROR_LIMIT, _ ("A Grundy value has a limit of %s."),
                        sf_number_grouped (G_MAXUINT16).text);
    if (!sf_budget_work (budget, work, error))
      return FALSE;
    if (n % FEWEST_CACHED == FEWEST_CACHED - 1)
      sf_budget_set_fraction (budget, (double) n / (double) last);
    if (sf_trace_is_recording (trace))
      sf_grundy_values_work_out (self, (SfHeap){ n }, trace);
    self->known[self->n_known++] = (guint16) mex;
    self->work += work;
    sf_mex_add (quick, n, mex);

    if (sf_grundy_has_formula (&self->rules)) {
      self->by_formula = n == SF_VALUES_BEFORE_FORMULA;
    } else if (sf_heap_rules_may_have_period (&self->rules) && (n >= next_search || n == last)) {
      next_search = n < EAGER_PERIOD_SEARCH ? n + 1 : n + n / 16;
      prove_period (self);
    }
    if (self->period > 0 || self->by_formula) {
      SF_RECORD (trace, SF_SITE_PERIOD, .key = n,
                 .extra = { (gint64) self->period_start, (gint64) self->period });
      break;
    }
  }
  return TRUE;
}

gboolean
sf_grundy_values_extend (SfGrundyValues *self, gsize last, SfBudget *budget, SfTrace *trace,
                         GError **error)
{
  return extend (self, last, G_MAXUINT64, budget, trace, error);
}

static SfGrundyValues *
get_cached (SfRules *rules)
{
  SfGrundyValues *cached;

  G_LOCK (cache);
  cached = rules->cache ? sf_grundy_values_ref (rules->cache) : NULL;
  G_UNLOCK (cache);
  return cached;
}

static void
set_cached (SfRules *rules, SfGrundyValues *values)
{
  G_LOCK (cache);
  g_clear_pointer (&rules->cache, sf_grundy_values_unref);
  rules->cache = sf_grundy_values_ref (values);
  rules->free_cache = (GDestroyNotify) sf_grundy_values_unref;
  G_UNLOCK (cache);
}

SfGrundyValues *
sf_grundy_values_find (SfRules *rules, guint64 last, SfBudget *budget, SfTrace *trace,
                       GError **error)
{
  g_autoptr (SfGrundyValues) cached = trace || last < FEWEST_CACHED ? NULL : get_cached (rules);
  g_autoptr (SfGrundyValues) self = NULL;
  guint64 limit;

  if (cached && sf_grundy_values_cover (cached, last))
    return g_steal_pointer (&cached);

  self = sf_grundy_values_new (rules);
  limit = sf_heap_rules_get_limit (&self->rules);
  if (last > limit && !sf_heap_rules_may_have_period (&self->rules) &&
      !sf_grundy_has_formula (&self->rules))
    return g_steal_pointer (&self);
  if (cached) {
    *self = *cached;
    self->known = g_memdup2 (cached->known, cached->n_known * sizeof *cached->known);
    /* Heaps that grow from case to case would otherwise copy the list each time. */
    last = MAX (last, MIN (cached->n_known + cached->n_known / 8, limit));
  }

  if (!extend (self, last > limit ? PERIOD_SEARCH_VALUES : last,
               last > limit ? PERIOD_SEARCH_WORK : G_MAXUINT64, budget, trace, error))
    return NULL;
  if (self->n_known > FEWEST_CACHED || sf_grundy_values_cover (self, G_MAXINT64))
    set_cached (rules, self);
  return g_steal_pointer (&self);
}
