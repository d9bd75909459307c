#pragma once

/* Keeps a recovery copy of a lesson while it has unsaved changes, and brings it back after a crash.
 */

#include "lessons/sf-lesson.h"

#define SF_TYPE_AUTOSAVE (sf_autosave_get_type ())
G_DECLARE_FINAL_TYPE (SfAutosave, sf_autosave, SF, AUTOSAVE, GObject)

/* "failed": brings the GError of the first copy in a row that could not be written.
 * "unreadable": brings that of a copy that could not be recovered.
 * "searched": a search has ended, and says whether it recovered anything. */
SfAutosave *sf_autosave_new (SfLesson *lesson);

/* Looks for the copy of a window that never closed properly: a copy of the lesson's file, or if the
 * lesson is blank, of any. It is recovered unless the lesson has been edited by then. */
void sf_autosave_recover (SfAutosave *self);
/* Gives the unsaved changes up, and stops watching. It blocks, as the program may be about to end.
 */
void sf_autosave_discard (SfAutosave *self);
