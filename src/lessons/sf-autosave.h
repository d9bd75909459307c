#pragma once

#include "lessons/sf-lesson.h"

#define SF_TYPE_AUTOSAVE (sf_autosave_get_type ())
G_DECLARE_FINAL_TYPE (SfAutosave, sf_autosave, SF, AUTOSAVE, GObject)

/* Keeps a copy of a lesson for as long as it has unsaved changes, even after both are gone.
 * "failed" brings the GError of the first copy in a row that could not be written. */
SfAutosave *sf_autosave_new (SfLesson *lesson);

/* Looks for the copy of a window that never closed properly. If there is one and the lesson is
 * still blank, it loads it. "searched" then tells whether it did. */
void sf_autosave_recover (SfAutosave *self);
/* Gives the unsaved changes up, and stops watching. It blocks, as the program may be about to end.
 */
void sf_autosave_discard (SfAutosave *self);
