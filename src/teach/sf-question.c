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

static GArray *
new_questions (void)
{
  GArray *questions = g_array_new (FALSE, TRUE, sizeof (SfQuestion));

  g_array_set_clear_func (questions, clear_question);
  return questions;
}

GArray *
sf_trace_ask (const SfTrace *trace, guint32 step)
{
  GArray *questions = new_questions ();

  trace->solver->ask (trace, step, questions);
  for (guint i = 0; i < questions->len; i++) {
    SfQuestion *question = &g_array_index (questions, SfQuestion, i);

    if (question->posed == SF_NO_STEP)
      question->posed = step;
    step = question->step;
  }
  return questions;
}

static void
shuffle (SfQuestion *self, GRand *rand)
{
  const char *right = self->choices[self->answer];

  for (int last = (int) g_strv_length (self->choices) - 1; last >= 0; last--) {
    int drawn = g_rand_int_range (rand, 0, last + 1);
    char *choice = self->choices[drawn];

    self->choices[drawn] = self->choices[last];
    self->choices[last] = choice;
    if (choice == right)
      self->answer = last;
  }
}

GArray *
sf_trace_draw_quiz (const SfTrace *trace, guint32 step, guint max, GRand *rand)
{
  GArray *quiz = new_questions ();

  while (quiz->len < max) {
    g_autoptr (GArray) next = sf_trace_ask (trace, step);

    if (next->len == 0)
      break;
    for (guint i = 0; i < next->len && quiz->len < max; i++) {
      SfQuestion *question = &g_array_index (next, SfQuestion, i);

      if (question->choices)
        shuffle (question, rand);
      step = question->step;
      g_array_append_val (quiz, *question);
      *question = (SfQuestion){ 0 };
    }
  }
  return quiz;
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
  g_array_append_vals (questions, &(SfQuestion){ prompt, NULL, answer, worked, SF_NO_STEP, step },
                       1);
  return &g_array_index (questions, SfQuestion, questions->len - 1);
}

void
sf_questions_drop_if_obvious (GArray *questions)
{
  if (!g_array_index (questions, SfQuestion, questions->len - 1).choices[1])
    g_array_set_size (questions, questions->len - 1);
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
  self->answer = 0;
  sf_question_offer (self, sf_state_name_move (state, right, SF_WORDS_FULL).text);

  /* The first few would make the right one stand out, wherever it lies further on. */
  for (guint64 draw = self->step; wrong->len > 0 && !self->choices[SF_MAX_CHOICES - 1];) {
    guint index;

    draw = sf_hash_word (draw + 1);
    index = (guint) (draw % wrong->len);
    sf_question_offer (
        self, sf_state_name_move (state, g_array_index (wrong, SfMove, index), SF_WORDS_FULL).text);
    g_array_remove_index_fast (wrong, index);
  }
}

void
sf_questions_add_look_up (GArray *questions, const SfTrace *trace, guint32 call)
{
  enum {
    LOOKS_UP,
    HAS_NO_MOVE,
    TRIES_MOVES,
  } answer;
  guint32 enter = sf_trace_get_call (trace, call)->enter;
  SfSite site = sf_trace_get_event (trace, enter + 1)->site;
  SfCallLabel label = sf_trace_label_call (trace, call);
  SfQuestion *question;

  answer = site == SF_SITE_HIT ? LOOKS_UP : site == SF_SITE_BASE ? HAS_NO_MOVE : TRIES_MOVES;
  question = sf_questions_add (
      questions, trace, enter + 1, g_strdup_printf (_ ("What does %s do now?"), label.name), answer,
      answer == TRIES_MOVES
          ? g_strdup_printf (_ ("No answer is stored for %s yet, so it tries its moves."),
                             label.name)
          : NULL);
  question->posed = enter;
  /* Translators: this and the next two answer “What does lead(3) do now?” */
  sf_question_offer (question, _ ("looks up its answer"));
  sf_question_offer (question, _ ("finds no move"));
  sf_question_offer (question, _ ("tries its moves"));
}
