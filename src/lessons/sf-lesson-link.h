#pragma once

/* Ties a lesson to a session. The session shows each slide that is chosen, and gets back what the
 * user had once the lesson is left. While the lesson is edited, the slide follows the session. */

#include "lessons/sf-lesson.h"
#include "session/sf-session.h"

#define SF_TYPE_LESSON_LINK (sf_lesson_link_get_type ())
G_DECLARE_FINAL_TYPE (SfLessonLink, sf_lesson_link, SF, LESSON_LINK, GObject)

/* Properties: "studying"; "borrowing", while the session holds slides in place of the user's own.
 * "departed": the user has changed the session while it is on the stage. */
SfLessonLink *sf_lesson_link_new (SfLesson *lesson, SfSession *session);

SfLesson *sf_lesson_link_get_lesson (SfLessonLink *self);
SfSession *sf_lesson_link_get_session (SfLessonLink *self);

gboolean sf_lesson_link_get_studying (SfLessonLink *self);
gboolean sf_lesson_link_get_borrowing (SfLessonLink *self);
/* Whether it is studied or presented, and so not edited. */
gboolean sf_lesson_link_is_staged (SfLessonLink *self);
/* Whether the position or the rules have changed since the slide's words were last touched. */
gboolean sf_lesson_link_has_stale_words (SfLessonLink *self);

/* These change the session without editing the lesson or departing from it. */
void sf_lesson_link_show (SfLessonLink *self, const SfSlide *slide);
void sf_lesson_link_show_step (SfLessonLink *self, guint32 step);

/* Whether the clicker stops at the session's step because the slide says so. */
gboolean sf_lesson_link_has_stop (SfLessonLink *self);
/* A slide with stops opens on the first, wherever the replay is moved to. */
void sf_lesson_link_toggle_stop (SfLessonLink *self);
