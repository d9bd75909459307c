#include "session/sf-quiz.h"

#include "session/sf-property.h"

struct _SfQuiz {
  SfModel parent_instance;

  SfPlayback *playback;
  GRand *rand;
  gboolean active;
  SfQuizPhase phase;
  SfTrace *trace; /* that the round is about */
  GArray *questions;
  SfTally tally;
  gint64 answer;
};

G_DEFINE_FINAL_TYPE (SfQuiz, sf_quiz, SF_TYPE_MODEL)

static void
enter (SfQuiz *self, SfQuizPhase phase)
{
  const SfQuestion *question;

  self->phase = phase;
  question = sf_quiz_get_question (self);

  sf_change_begin ();
  if (question)
    sf_playback_hold (self->playback, phase == SF_QUIZ_ASKING ? question->posed : question->step);
  else if (phase == SF_QUIZ_OFF)
    sf_playback_release (self->playback);
  sf_model_changed (self);
  sf_change_end ();
}

static void
clear_round (SfQuiz *self)
{
  g_clear_pointer (&self->trace, sf_trace_unref);
  g_clear_pointer (&self->questions, g_array_unref);
  self->tally = (SfTally){ 0 };
}

gboolean
sf_quiz_has_more (SfQuiz *self)
{
  g_return_val_if_fail (SF_IS_QUIZ (self), FALSE);

  g_autoptr (GArray) questions =
      self->trace ? sf_trace_ask (self->trace, sf_playback_get_step (self->playback)) : NULL;

  return questions && questions->len > 0;
}

void
sf_quiz_start_round (SfQuiz *self)
{
  g_return_if_fail (SF_IS_QUIZ (self));

  SfTrace *trace = sf_playback_get_trace (self->playback);
  guint32 step;

  clear_round (self);
  if (!self->active || !trace) {
    enter (self, self->active ? SF_QUIZ_WAITING : SF_QUIZ_OFF);
    return;
  }

  self->trace = sf_trace_ref (trace);
  step = sf_quiz_has_more (self) ? sf_playback_get_step (self->playback) : 0;
  self->questions = sf_trace_draw_quiz (trace, step, SF_QUESTIONS_IN_A_ROUND, self->rand);
  self->tally.n_questions = self->questions->len;
  enter (self, self->questions->len > 0 ? SF_QUIZ_ASKING : SF_QUIZ_FINISHED);
}

static void
sf_quiz_update (SfModel *model)
{
  SfQuiz *self = SF_QUIZ (model);

  if (self->active && self->trace != sf_playback_get_trace (self->playback))
    sf_quiz_start_round (self);
}

void
sf_quiz_set_active (SfQuiz *self, gboolean active)
{
  g_return_if_fail (SF_IS_QUIZ (self));

  g_object_set (self, "active", active, NULL);
}

SfQuizPhase
sf_quiz_get_phase (SfQuiz *self)
{
  g_return_val_if_fail (SF_IS_QUIZ (self), SF_QUIZ_OFF);

  return self->phase;
}

static gboolean
is_answered (SfQuiz *self)
{
  return self->phase == SF_QUIZ_RIGHT || self->phase == SF_QUIZ_WRONG;
}

const SfQuestion *
sf_quiz_get_question (SfQuiz *self)
{
  g_return_val_if_fail (SF_IS_QUIZ (self), NULL);

  if (self->phase != SF_QUIZ_ASKING && !is_answered (self))
    return NULL;
  return &g_array_index (self->questions, SfQuestion, self->tally.current);
}

SfTally
sf_quiz_get_tally (SfQuiz *self)
{
  g_return_val_if_fail (SF_IS_QUIZ (self), (SfTally){ 0 });

  return self->tally;
}

void
sf_quiz_answer (SfQuiz *self, gint64 answer)
{
  g_return_if_fail (SF_IS_QUIZ (self));

  gboolean right;

  if (self->phase != SF_QUIZ_ASKING)
    return;

  right = answer == sf_quiz_get_question (self)->answer;
  self->answer = answer;
  self->tally.n_answered++;
  self->tally.n_right += right;
  enter (self, right ? SF_QUIZ_RIGHT : SF_QUIZ_WRONG);
}

gint64
sf_quiz_get_answer (SfQuiz *self)
{
  g_return_val_if_fail (SF_IS_QUIZ (self), 0);

  return self->answer;
}

void
sf_quiz_go_on (SfQuiz *self)
{
  g_return_if_fail (SF_IS_QUIZ (self));

  if (is_answered (self))
    enter (self, ++self->tally.current < self->questions->len ? SF_QUIZ_ASKING : SF_QUIZ_FINISHED);
}

static void
sf_quiz_finalize (GObject *object)
{
  SfQuiz *self = SF_QUIZ (object);

  clear_round (self);
  g_rand_free (self->rand);

  G_OBJECT_CLASS (sf_quiz_parent_class)->finalize (object);
}

static void
sf_quiz_class_init (SfQuizClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_quiz_finalize;
  SF_MODEL_CLASS (klass)->update = sf_quiz_update;

  sf_class_bind_flag (klass, "active", SfQuiz, active, sf_quiz_start_round);
}

static void
sf_quiz_init (SfQuiz *self)
{
  self->rand = g_rand_new ();
}

SfQuiz *
sf_quiz_new (SfPlayback *playback)
{
  SfQuiz *self = g_object_new (SF_TYPE_QUIZ, NULL);

  self->playback = playback;
  sf_model_follow (self, playback);
  return self;
}
