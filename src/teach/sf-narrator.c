#include "teach/sf-narrator.h"

#include <glib/gi18n.h>

SfStep
sf_trace_get_step (const SfTrace *trace, guint32 index)
{
  return (SfStep){ trace, &trace->problem, index, sf_trace_get_event (trace, index),
                   sf_state_new (&trace->problem, NULL) };
}

void
sf_step_clear (SfStep *self)
{
  g_clear_pointer (&self->state, sf_state_free);
}

char *
sf_step_announce (const SfStep *self, const char *name)
{
  guint32 call = self->event->call;

  if (call == SF_NO_CALL)
    /* Translators: %s is a cell of a table, such as “dp[2]” or “g(6)”. */
    return g_strdup_printf (_ ("%s is next"), name);
  /* Translators: %s is a call, such as “lead(2)” or “wins(++--)”. */
  return g_strdup_printf (sf_trace_get_call (self->trace, call)->original != call
                              ? _ ("%s is called again")
                              : _ ("%s is called"),
                          name);
}

SfNarration
sf_trace_narrate (const SfTrace *trace, guint32 step)
{
  const SfNarrator *narrator = trace->solver->narrator;
  g_auto (SfStep) told = sf_trace_get_step (trace, step);
  SfNarration narration = { .subject = SF_NO_KEY };

  if (told.event->call != SF_NO_CALL)
    narration.variation = sf_trace_get_variation (trace, told.event->call);
  narrator->locate (&told, &narration);
  narrator->tell[told.event->site](&told, &narration);
  return narration;
}

void
sf_narration_clear (SfNarration *self)
{
  g_clear_pointer (&self->headline, g_free);
  g_clear_pointer (&self->sentence, g_free);
  g_clear_pointer (&self->variation, sf_variation_free);
}

SfCallLabel
sf_trace_label_call (const SfTrace *trace, guint32 call)
{
  g_auto (SfStep) entry = sf_trace_get_step (trace, sf_trace_get_call (trace, call)->enter);
  SfCallLabel label = { 0 };

  trace->solver->narrator->label_call (&entry, &label);
  return label;
}

char *
sf_trace_list_variables (const SfTrace *trace, guint32 call, guint32 step)
{
  g_auto (SfStep) current = sf_trace_get_step (trace, step);

  return trace->solver->narrator->list_variables (&current, call);
}
