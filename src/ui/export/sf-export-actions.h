#pragma once

/* The actions by which menus and keys start an export. */

#include "lessons/sf-lesson.h"
#include "session/sf-session.h"

#include <adwaita.h>

#define SF_TYPE_EXPORT_ACTIONS (sf_export_actions_get_type ())
G_DECLARE_FINAL_TYPE (SfExportActions, sf_export_actions, SF, EXPORT_ACTIONS, GSimpleActionGroup)

/* Gives the window the "export" actions: figure, chart, copy, print, replay, replay-as, lesson,
 * handout, worksheets and cancel. `settings` remember the choices of their dialogs. */
void sf_export_actions_add (AdwApplicationWindow *window, SfSession *session, SfLesson *lesson,
                            GSettings *settings);
