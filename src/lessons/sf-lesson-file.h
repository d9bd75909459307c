#pragma once

#include "lessons/sf-deck.h"

#define SF_LESSON_SUFFIX ".stoneflip"
#define SF_LESSON_MIME_TYPE "application/x-stoneflip-lesson"

/* All of these block, so a window calls them on a worker. */

SfDeck *sf_lesson_file_read (GFile *file, GCancellable *cancellable, GError **error);
/* Whatever happens, the file is afterwards either as it was or a lesson that can be read. */
gboolean sf_lesson_file_write (GFile *file, const SfDeck *deck, GCancellable *cancellable,
                               GError **error);
/* Tells a lesson from a position file, by its name or else by its first heading. */
gboolean sf_lesson_file_detect (GFile *file, GCancellable *cancellable);
