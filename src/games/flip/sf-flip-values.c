#include "games/flip/sf-flip-values.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "games/flip/sf-flip-bits.h"
#include "games/flip/sf-flip-mex.h"

#include <glib/gi18n.h>

/* Up to here a period is looked for after every value, and then at longer and longer intervals. */
#define EAGER_PERIOD_SEARCH 512

SfFlipValues *
sf_flip_values_new (const SfFlipRules *rules)
{
  SfFlipValues *self = g_atomic_rc_box_new0 (SfFlipValues);

  self->rules = *rules;
  return self;
}

SfFlipValues *
sf_flip_values_new_from_trace (const SfTrace *trace)
{
  SfFlipRules rules = sf_flip_rules_unpack (trace->problem.rules);
  SfFlipValues *self = sf_flip_values_new (&rules);

  self->known = g_new (guint16, trace->stores->len);
  for (guint i = 0; i < trace->stores->len; i++) {
    guint32 step = g_array_index (trace->stores, guint32, i);
    const SfEvent *event = sf_trace_get_event (trace, step);

    if (event->key != SF_FLIP_RING_KEY)
      self->known[self->n_known++] = (guint16) event->value;
    if (step + 1 < trace->events->len && event[1].line == SF_GRUNDY_PERIOD) {
      self->period_start = (gsize) event[1].extra[0];
      self->period = (gsize) event[1].extra[1];
    }
  }
  return self;
}

SfFlipValues *
sf_flip_values_ref (SfFlipValues *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_values (gpointer data)
{
  SfFlipValues *self = data;

  g_free (self->known);
}

void
sf_flip_values_unref (SfFlipValues *self)
{
  g_atomic_rc_box_release_full (self, clear_values);
}

/* The mex as it is defined: every split of a run of n, up to its mirror image. */
static guint
find_mex (const SfFlipValues *self, gsize n, SfTrace *trace)
{
  /* No value exceeds the length of its run, so no xor of two exceeds n. */
  g_autofree guint8 *seen = g_new0 (guint8, n + 1);
  const guint16 *g = self->known;
  guint mex = 0;

  for (guint i = 0; i < self->rules.n_widths && self->rules.widths[i] <= n; i++) {
    guint32 width = self->rules.widths[i];

    for (gsize a = 0; 2 * a <= n - width; a++) {
      gsize b = n - width - a;

      seen[g[a] ^ g[b]] = TRUE;
      SF_RECORD (trace, SF_EVENT_WEIGH, SF_GRUNDY_SPLIT, .key = n, .move = { (guint32) a, width },
                 .value = g[a] ^ g[b], .extra = { g[a], g[b] });
    }
  }

  while (seen[mex])
    mex++;
  return mex;
}

/* Guy and Smith: if g(n + p) = g(n) for all n from s to before 2s + p + the widest move, then it
 * holds for every n from s on. So the later half of the values, and a little more, must repeat. */
static gboolean
prove_period (SfFlipValues *self)
{
  const guint16 *g = self->known;
  gsize repeated = (self->n_known + self->rules.widest + 1) / 2;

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
sf_flip_values_extend (SfFlipValues *self, gsize last, SfBudget *budget, SfTrace *trace,
                       GError **error)
{
  g_autoptr (SfFlipMex) quick = NULL;
  gsize next_search = 0;

  if (sf_flip_values_cover (self, last))
    return TRUE;
  self->known = g_renew (guint16, self->known, last + 1);
  quick = sf_flip_mex_new (&self->rules, self->known, self->n_known, last);

  for (gsize n = self->n_known; n <= last; n++) {
    guint mex;

    if (!sf_budget_work (budget, n * self->rules.n_widths / 4 + 1, error))
      return FALSE;
    if (last > EAGER_PERIOD_SEARCH * 8)
      sf_budget_set_fraction (budget, (double) n * (double) n / ((double) last * (double) last));

    SF_RECORD (trace, SF_EVENT_OPEN, SF_GRUNDY_OPEN, .key = n);
    mex = sf_trace_is_recording (trace) ? find_mex (self, n, trace) : sf_flip_mex_find (quick, n);
    if (mex > G_MAXUINT16) {
      g_set_error (error, SF_ERROR, SF_ERROR_LIMIT, _ ("A Grundy value has a limit of %s."),
                   sf_number_grouped (G_MAXUINT16).text);
      return FALSE;
    }
    self->known[self->n_known++] = (guint16) mex;
    sf_flip_mex_add (quick, n, mex);
    SF_RECORD (trace, SF_EVENT_WRITE, SF_GRUNDY_MEX, .stores = true, .key = n, .value = mex);

    if (n < next_search && n < last)
      continue;
    next_search = n < EAGER_PERIOD_SEARCH ? n + 1 : n + n / 8;
    if (prove_period (self)) {
      SF_RECORD (trace, SF_EVENT_OTHER, SF_GRUNDY_PERIOD, .key = n,
                 .extra = { (gint64) self->period_start, (gint64) self->period });
      break;
    }
  }
  return TRUE;
}

guint
sf_flip_values_close_ring (const SfFlipValues *self, gsize length, SfTrace *trace)
{
  guint64 seen = 0;
  guint mex;

  SF_RECORD (trace, SF_EVENT_OPEN, SF_GRUNDY_RING, .key = SF_FLIP_RING_KEY);
  for (guint i = 0; i < self->rules.n_widths && self->rules.widths[i] <= length; i++) {
    guint value = sf_flip_values_get (self, length - self->rules.widths[i]);

    /* The mex of so few values is no higher than their number. */
    if (value <= SF_FLIP_MAX_WIDTHS)
      seen |= 1U << value;
    SF_RECORD (trace, SF_EVENT_WEIGH, SF_GRUNDY_RING, .key = SF_FLIP_RING_KEY,
               .move = { 0, self->rules.widths[i] }, .value = value, .extra = { 0, value });
  }

  mex = sf_bits_count_low_zeros (~seen);
  SF_RECORD (trace, SF_EVENT_WRITE, SF_GRUNDY_RING, .stores = true, .key = SF_FLIP_RING_KEY,
             .value = mex);
  return mex;
}
