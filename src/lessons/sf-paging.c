#include "lessons/sf-paging.h"

static gboolean
is_on_opening_step (SfPlayback *playback, const SfSlide *slide)
{
  guint32 step = sf_playback_get_step (playback);

  return slide && (step == slide->step ||
                   (step < slide->step && !sf_playback_can_seek (playback, SF_SEEK_NEXT)));
}

void
sf_turn_page (SfLesson *lesson, SfSession *session, gboolean forwards)
{
  SfPlayback *playback = sf_session_get_playback (session);
  SfQuiz *quiz = sf_session_get_quiz (session);
  SfSeek seek = forwards ? SF_SEEK_NEXT : SF_SEEK_BACK;

  if (sf_quiz_get_question (quiz)) {
    if (forwards)
      sf_quiz_go_on (quiz);
    return;
  }

  if (sf_session_get_mode (session) == SF_MODE_STEP && sf_playback_can_seek (playback, seek) &&
      (forwards || !is_on_opening_step (playback, sf_lesson_get_slide (lesson))))
    sf_playback_seek (playback, seek);
  else
    sf_lesson_choose (lesson, sf_lesson_get_index (lesson) + (forwards ? 1 : -1));
}
