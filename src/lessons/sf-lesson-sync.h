#pragma once

/* Keeps a lesson and its file in step: saves it, and notices when the file changes. */

#include "base/sf-worker.h"
#include "lessons/sf-lesson.h"

#define SF_TYPE_LESSON_SYNC (sf_lesson_sync_get_type ())
G_DECLARE_FINAL_TYPE (SfLessonSync, sf_lesson_sync, SF, LESSON_SYNC, GObject)

/* "saved": a save has ended. Its GError is NULL if all went well.
 * "reloaded": the lesson has taken the file's new contents, in an edit that can be undone.
 * "conflict": the file and the lesson have both changed, and neither was touched. Its argument is
 *   TRUE if a save found this, which then ends without "saved".
 * "lost": the file is gone or cannot be read, as the GError says. The lesson counts as unsaved. */
SfLessonSync *sf_lesson_sync_new (SfLesson *lesson);

/* These run one after another on this worker. */
SfWorker *sf_lesson_sync_get_worker (SfLessonSync *self);

/* `file` becomes the lesson's once it is written. */
void sf_lesson_sync_save (SfLessonSync *self, GFile *file);
/* Looks for a change now, as some file systems report none. */
void sf_lesson_sync_check (SfLessonSync *self);
/* The two ways to end a conflict with only one version. */
void sf_lesson_sync_overwrite (SfLessonSync *self);
void sf_lesson_sync_reload (SfLessonSync *self);
