#include "game/sf-replay.h"

#include "game/sf-game.h"

static const SfNarrator *
get_narrator (const SfTrace *trace)
{
  return trace->problem.position->game->narrator;
}

SfNarration
sf_trace_narrate (const SfTrace *trace, guint32 step)
{
  SfNarration narration = { .subject = SF_NO_KEY };

  get_narrator (trace)->narrate (trace, step, &narration);
  return narration;
}

SfCallLabel
sf_trace_label_call (const SfTrace *trace, guint32 call)
{
  SfCallLabel label = { 0 };

  get_narrator (trace)->label_call (trace, call, &label);
  return label;
}

static void
clear_question (gpointer data)
{
  SfQuestion *question = data;

  g_free (question->prompt);
  g_strfreev (question->choices);
  g_free (question->worked);
}

GArray *
sf_trace_ask (const SfTrace *trace, guint32 step)
{
  GArray *questions = g_array_new (FALSE, TRUE, sizeof (SfQuestion));

  g_array_set_clear_func (questions, clear_question);
  get_narrator (trace)->ask (trace, step, questions);
  return questions;
}

void
sf_narration_clear (SfNarration *self)
{
  g_clear_pointer (&self->headline, g_free);
  g_clear_pointer (&self->sentence, g_free);
  g_clear_pointer (&self->variation, sf_variation_free);
}
