#pragma once

/* Lessons as files. Reading and writing block, so a window does them on a worker. */

#include "lessons/sf-deck.h"

#define SF_LESSON_SUFFIX ".stoneflip"

SfDeck *sf_lesson_file_read (GFile *file, GCancellable *cancellable, GError **error);
/* Like sf_file_replace(). The file is afterwards either as it was or a lesson that can be read. */
gboolean sf_lesson_file_write (GFile *file, const SfDeck *deck, const char *etag, char **new_etag,
                               GError **error);
/* Tells a lesson from a position file, by its name or else by its first heading. */
gboolean sf_lesson_file_detect (GFile *file, GCancellable *cancellable);
/* Its name for display, without the suffix. */
char *sf_lesson_file_dup_stem (GFile *file);
