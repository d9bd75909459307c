#include "session/sf-quiz.h"

#include "base/sf-signal.h"

struct _SfQuiz {
  GObject parent_instance;

  SfPlayback *playback;
  SfQuizPhase phase;
  GArray *questions;
  guint current;
  guint right;
  guint answered;
  gboolean moving; /* the quiz itself moves the replay */
};

G_DEFINE_FINAL_TYPE (SfQuiz, sf_quiz, G_TYPE_OBJECT)

static guint changed_signal;

static void
enter (SfQuiz *self, SfQuizPhase phase)
{
  self->phase = phase;
  g_signal_emit (self, changed_signal, 0);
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
stepped_cb (SfQuiz *self)
{
  if (self->phase != SF_QUIZ_OFF && !self->moving)
    ask_from_here (self);
}

void
sf_quiz_set_active (SfQuiz *self, gboolean active)
{
  if (active == (self->phase != SF_QUIZ_OFF))
    return;
  if (!active) {
    enter (self, SF_QUIZ_OFF);
    return;
  }

  self->right = self->answered = 0;
  sf_playback_set_running (self->playback, FALSE);
  ask_from_here (self);
}

SfQuizPhase
sf_quiz_get_phase (SfQuiz *self)
{
  return self->phase;
}

const SfQuestion *
sf_quiz_get_question (SfQuiz *self)
{
  if (self->phase == SF_QUIZ_OFF || self->phase == SF_QUIZ_FINISHED)
    return NULL;
  return &g_array_index (self->questions, SfQuestion, self->current);
}

void
sf_quiz_get_tally (SfQuiz *self, guint *right, guint *answered)
{
  *right = self->right;
  *answered = self->answered;
}

void
sf_quiz_answer (SfQuiz *self, gint64 answer)
{
  const SfQuestion *question = sf_quiz_get_question (self);

  if (self->phase != SF_QUIZ_ASKING)
    return;

  self->answered++;
  self->right += answer == question->answer;
  self->moving = TRUE;
  sf_playback_set_step (self->playback, question->step);
  self->moving = FALSE;
  enter (self, answer == question->answer ? SF_QUIZ_RIGHT : SF_QUIZ_WRONG);
}

void
sf_quiz_go_on (SfQuiz *self)
{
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

  g_object_unref (self->playback);
  g_clear_pointer (&self->questions, g_array_unref);

  G_OBJECT_CLASS (sf_quiz_parent_class)->finalize (object);
}

static void
sf_quiz_class_init (SfQuizClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sf_quiz_finalize;

  changed_signal = sf_signal_new (klass, "changed");
}

static void
sf_quiz_init (SfQuiz *self)
{
}

SfQuiz *
sf_quiz_new (SfPlayback *playback)
{
  SfQuiz *self = g_object_new (SF_TYPE_QUIZ, NULL);

  self->playback = g_object_ref (playback);
  sf_listen (playback, "stepped", stepped_cb, self);
  return self;
}
