#pragma once

/* What a presenter's clicker does. */

#include "lessons/sf-lesson.h"
#include "session/sf-session.h"

/* Forwards it goes through the steps of a replay and then to the next slide;
 * backwards, to the step that the slide opens on and then to the slide before. */
void sf_turn_page (SfLesson *lesson, SfSession *session, gboolean forwards);
