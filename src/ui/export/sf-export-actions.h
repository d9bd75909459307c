#pragma once

/* The actions by which menus and keys start an export. */

#include "lessons/sf-lesson.h"
#include "session/sf-session.h"

#include <adwaita.h>

/* Gives the window the "export" actions: figure, copy, print, replay, handout, worksheets and
 * cancel. They borrow the session and the lesson. */
void sf_export_actions_add (AdwApplicationWindow *window, SfSession *session, SfLesson *lesson);
