#include "teach/sf-question.h"

#include "base/sf-hash.h"

#include <glib/gi18n.h>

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
  trace->solver->ask (trace, step, questions);
  return questions;
}

SfQuestion *
sf_questions_add (GArray *questions, const SfTrace *trace, guint32 step, char *prompt,
                  gint64 answer, char *worked)
{
  if (!worked) {
    g_auto (SfNarration) narration = sf_trace_narrate (trace, step);

    /* Translators: joins a headline and the sentence under it. */
    worked = g_strdup_printf (_ ("%s. %s"), narration.headline, narration.sentence);
  }
  g_array_append_vals (questions, &(SfQuestion){ prompt, NULL, answer, worked, step }, 1);
  return &g_array_index (questions, SfQuestion, questions->len - 1);
}

void
sf_question_offer (SfQuestion *self, const char *choice)
{
  guint n_choices;

  if (!self->choices)
    self->choices = g_new0 (char *, SF_MAX_CHOICES + 1);
  n_choices = g_strv_length (self->choices);
  if (n_choices < SF_MAX_CHOICES && *choice &&
      !g_strv_contains ((const char *const *) self->choices, choice))
    self->choices[n_choices] = g_strdup (choice);
}

void
sf_question_offer_moves (SfQuestion *self, const SfState *state, SfMove right, GArray *wrong)
{
  /* Which are left out varies, or the place of the right one would give it away. */
  for (guint64 draw = self->step; wrong->len >= SF_MAX_CHOICES;) {
    draw = sf_hash_word (draw + 1);
    g_array_remove_index_fast (wrong, (guint) (draw % wrong->len));
  }
  g_array_append_val (wrong, right);
  g_array_sort (wrong, sf_move_compare);

  for (guint i = 0; i < wrong->len; i++) {
    SfMove move = g_array_index (wrong, SfMove, i);

    sf_question_offer (self, sf_state_name_move (state, move, SF_WORDS_FULL).text);
    if (sf_move_equal (move, right))
      self->answer = g_strv_length (self->choices) - 1;
  }
}
