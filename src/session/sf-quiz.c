#include "session/sf-quiz.h"

#include "session/sf-property.h"

struct _SfQuiz {
  SfModel parent_instance;

  SfPlayback *playback;
  gboolean active;
  SfQuizPhase phase;
  GArray *questions;
  guint current;
  guint right;
  guint answered;
  gboolean moving; /* the quiz itself moves the replay */
};

G_DEFINE_FINAL_TYPE (SfQuiz, sf_quiz, SF_TYPE_MODEL)

static void
enter (SfQuiz *self, SfQuizPhase phase)
{
  self->phase = phase;
  sf_model_changed (self);
}

static void
ask_from_here (SfQuiz *self)
{
  SfTrace *trace = sf_playback_get_trace (self->playback);

  g_clear_pointer (&self->questions, g_array_unref);
  self->questions = trace ? sf_trace_ask (trace, sf_playback_get_step (self->playback)) : NULL;
  self->current = 0;
  enter (self, self->questions && self->questions->len > 0 ? SF_QUIZ_ASKING : SF_QUIZ_FINISHED);
}

static void
sf_quiz_update (SfModel *model)
{
  SfQuiz *self = SF_QUIZ (model);

  if (self->phase != SF_QUIZ_OFF && !self->moving)
    ask_from_here (self);
}

static void
active_changed (SfQuiz *self)
{
  if (!self->active) {
    enter (self, SF_QUIZ_OFF);
    return;
  }

  self->right = self->answered = 0;
  sf_playback_set_running (self->playback, FALSE);
  ask_from_here (self);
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

const SfQuestion *
sf_quiz_get_question (SfQuiz *self)
{
  g_return_val_if_fail (SF_IS_QUIZ (self), NULL);

  if (self->phase == SF_QUIZ_OFF || self->phase == SF_QUIZ_FINISHED)
    return NULL;
  return &g_array_index (self->questions, SfQuestion, self->current);
}

void
sf_quiz_get_tally (SfQuiz *self, guint *right, guint *answered)
{
  g_return_if_fail (SF_IS_QUIZ (self));

  *right = self->right;
  *answered = self->answered;
}

void
sf_quiz_answer (SfQuiz *self, gint64 answer)
{
  g_return_if_fail (SF_IS_QUIZ (self));

  const SfQuestion *question = sf_quiz_get_question (self);

  if (self->phase != SF_QUIZ_ASKING)
    return;

  self->answered++;
  self->right += answer == question->answer;
  sf_change_begin ();
  self->moving = TRUE;
  sf_playback_set_step (self->playback, question->step);
  self->moving = FALSE;
  enter (self, answer == question->answer ? SF_QUIZ_RIGHT : SF_QUIZ_WRONG);
  sf_change_end ();
}

void
sf_quiz_go_on (SfQuiz *self)
{
  g_return_if_fail (SF_IS_QUIZ (self));

  if (self->phase != SF_QUIZ_RIGHT && self->phase != SF_QUIZ_WRONG)
    return;

  if (++self->current < self->questions->len)
    enter (self, SF_QUIZ_ASKING);
  else
    ask_from_here (self);
}

static void
sf_quiz_finalize (GObject *object)
{
  SfQuiz *self = SF_QUIZ (object);

  g_clear_pointer (&self->questions, g_array_unref);

  G_OBJECT_CLASS (sf_quiz_parent_class)->finalize (object);
}

static void
sf_quiz_class_init (SfQuizClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_quiz_finalize;
  SF_MODEL_CLASS (klass)->update = sf_quiz_update;

  sf_class_bind_flag (klass, "active", SfQuiz, active, active_changed);
}

static void
sf_quiz_init (SfQuiz *self)
{
}

SfQuiz *
sf_quiz_new (SfPlayback *playback)
{
  SfQuiz *self = g_object_new (SF_TYPE_QUIZ, NULL);

  self->playback = playback;
  sf_model_follow (self, playback);
  return self;
}
