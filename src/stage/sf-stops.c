#include "stage/sf-stops.h"

#define STOPS_FROM_THE_START 5
/* A slide that opens on a later step is about that one. */
#define STOPS_FROM_LATER 2

/* The first end of a game, look-up and cut, the answer to each first move, and each cell of a table
 * that is filled without calls. */
static GArray *
list_turning_points (const SfTrace *trace, guint32 opening)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint awaited = 1U << SF_SITE_BASE | 1U << SF_SITE_HIT | 1U << SF_SITE_CUTOFF;

  for (guint32 step = opening + 1; step < trace->events->len; step++) {
    const SfEvent *event = sf_trace_get_event (trace, step);
    const SfCall *call = event->call == SF_NO_CALL ? NULL : sf_trace_get_call (trace, event->call);

    if (awaited >> event->site & 1 || step == trace->events->len - 1 ||
        (call ? call->depth == 1 && call->leave == step : event->stores))
      g_array_append_val (steps, step);
    awaited &= ~(1U << event->site);
  }
  return steps;
}

GArray *
sf_list_stops (const SfSlide *slide, const SfTrace *trace)
{
  guint32 last = trace->events->len - 1;
  guint32 step = MIN (slide->step, last);
  GArray *stops = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) later =
      slide->stops ? g_array_ref (slide->stops) : list_turning_points (trace, step);
  guint64 count = slide->stops
                      ? later->len
                      : MIN (later->len, step == 0 ? STOPS_FROM_THE_START : STOPS_FROM_LATER);

  g_array_append_val (stops, step);
  for (guint i = 0; i < count; i++) {
    guint32 next =
        g_array_index (later, guint32, count > 1 ? i * (later->len - 1ULL) / (count - 1) : 0);

    if (MIN (next, last) > step) {
      step = MIN (next, last);
      g_array_append_val (stops, step);
    }
  }
  return stops;
}

SfSlide *
sf_slide_stop_everywhere (const SfSlide *slide, guint32 n_steps)
{
  SfSlide *copy = sf_slide_copy (slide);

  copy->kind = SF_SLIDE_POSITION;
  copy->mode = SF_MODE_STEP;
  copy->asks = 0;
  copy->step = 0;
  g_clear_pointer (&copy->strokes, g_ptr_array_unref);
  g_clear_pointer (&copy->stops, g_array_unref);
  copy->stops = g_array_new (FALSE, FALSE, sizeof (guint32));
  for (guint32 step = 1; step <= n_steps; step++)
    g_array_append_vals (copy->stops, &(guint32){ step < n_steps ? step : G_MAXUINT32 }, 1);
  return copy;
}
