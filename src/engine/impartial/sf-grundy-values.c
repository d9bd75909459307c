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
  guint64 rest;

  if (self->take_index == values->rules.n_takes ||
      values->rules.takes[self->take_index] > self->heap.size)
    return FALSE;
  self->take = values->rules.takes[self->take_index];
  rest = self->heap.size - self->take;
  self->left = self->next_left++;
  self->right = rest - self->left;

  /* Past its first period, the left part brings no new pair of values. */
  if (self->heap.closed || 2 * self->next_left > rest ||
      (values->period > 0 && self->next_left == values->period_start + values->period)) {
    self->take_index++;
    self->next_left = 0;
  }
  return TRUE;
}

guint
sf_grundy_values_work_out (const SfGrundyValues *self, SfHeap heap, SfTrace *trace)
{
  /* A mex is no higher than the size of its heap, or than the number of moves. */
  gsize most = heap.closed ? self->rules.n_takes : heap.size;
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
               .move = { 0, split.take, split.left }, .value = left ^ right,
               .extra = { left, right });
  }
  while (seen[mex])
    mex++;
  SF_RECORD (trace, heap.closed ? SF_SITE_RING_STORE : SF_SITE_STORE, .stores = true, .key = key,
             .value = mex);
  return mex;
}

/* Guy and Smith: if g(n + p) = g(n) for all n from s to before 2s + p + the most that is taken,
 * then it holds for every n from s on. So the later half of the values, and a little more, must
 * repeat. */
static gboolean
prove_period (SfGrundyValues *self)
{
  const guint16 *g = self->known;
  gsize repeated = (self->n_known + self->rules.most + 1) / 2;

  for (gsize period = 1; period + repeated <= self->n_known; period++) {
    gsize start = self->n_known - repeated - period;

    if (g[start] != g[start + period] ||
        memcmp (g + start, g + start + period, repeated * sizeof *g) != 0)
      continue;
    while (start > 0 && g[start - 1] == g[start - 1 + period])
      start--;
    self->period = period;
    self->period_start = start;
    return TRUE;
  }
  return FALSE;
}

gboolean
sf_grundy_values_extend (SfGrundyValues *self, gsize last, SfBudget *budget, SfTrace *trace,
                         GError **error)
{
  g_autoptr (SfMex) quick = NULL;
  gsize next_search = 0;

  if (sf_grundy_values_cover (self, last))
    return TRUE;
  self->known = g_renew (guint16, self->known, last + 1);
  quick = sf_mex_new (&self->rules, self->known, self->n_known, last);

  for (gsize n = self->n_known; n <= last; n++) {
    guint mex;

    if (!sf_budget_work (budget, n * self->rules.n_takes / 4 + 1, error))
      return FALSE;
    if (last > EAGER_PERIOD_SEARCH * 8)
      sf_budget_set_fraction (budget, (double) n * (double) n / ((double) last * (double) last));

    mex = sf_trace_is_recording (trace) ? sf_grundy_values_work_out (self, (SfHeap){ n }, trace)
                                        : sf_mex_find (quick, n);
    if (mex > G_MAXUINT16) {
      g_set_error (error, SF_ERROR, SF_ERROR_LIMIT, _ ("A Grundy value has a limit of %s."),
                   sf_number_grouped (G_MAXUINT16).text);
      return FALSE;
    }
    self->known[self->n_known++] = (guint16) mex;
    sf_mex_add (quick, n, mex);

    if (n < next_search && n < last)
      continue;
    next_search = n < EAGER_PERIOD_SEARCH ? n + 1 : n + n / 8;
    if (prove_period (self)) {
      SF_RECORD (trace, SF_SITE_PERIOD, .key = n,
                 .extra = { (gint64) self->period_start, (gint64) self->period });
      break;
    }
  }
  return TRUE;
}
