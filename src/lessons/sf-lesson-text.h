#pragma once

#include "lessons/sf-deck.h"

/* The text of a lesson file. docs/lesson-format.md describes it. */

/* Checks everything. Fails with SF_ERROR, and the message names the line and the cause. */
SfDeck *sf_lesson_text_parse (GBytes *bytes, GCancellable *cancellable, GError **error);
GBytes *sf_lesson_text_format (const SfDeck *deck);
/* Whether text that starts with these bytes has the heading of a lesson. */
gboolean sf_lesson_text_sniff (GBytes *start);
