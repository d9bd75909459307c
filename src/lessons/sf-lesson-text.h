#pragma once

/* Reads and writes the text of a lesson file, which docs/lesson-format.md describes. */

#include "lessons/sf-deck.h"

/* Checks everything. Fails with SF_ERROR, and the message names the line and the cause. */
SfDeck *sf_lesson_text_parse (GBytes *bytes, GCancellable *cancellable, GError **error);
GBytes *sf_lesson_text_format (const SfDeck *deck);
/* Whether text that starts with these bytes has the heading of a lesson. */
gboolean sf_lesson_text_sniff (GBytes *start);

/* Puts the slides of `old` in place of their equals in `deck`, which is not yet shared. Returns a
 * reference to `old` if the two are equal throughout, and otherwise to `deck`. */
SfDeck *sf_lesson_text_reuse (SfDeck *deck, SfDeck *old);

/* Quick. Fails if the slide at `index` takes the lesson past a limit other than the file's size. */
gboolean sf_lesson_text_check_slide (const SfDeck *deck, guint index, GError **error);
/* Quick. TRUE if the text is certain to fit in a file; if not, only the slow check can tell. */
gboolean sf_lesson_text_is_small (const SfDeck *deck);
gboolean sf_lesson_text_check_size (const SfDeck *deck, GError **error);
