#pragma once

#include "session/sf-slide.h"

/* The keys of a slide in a lesson file. docs/lesson-format.md describes them. */

#define SF_KEY_TITLE "Title"
#define SF_KEY_GAME "Game"
#define SF_KEY_POSITION "Position"

/* Starts a slide from the values of the two keys that every slide has. */
SfSlide *sf_slide_read_position (const SfGame *game, const char *value, GCancellable *cancellable,
                                 GError **error);
/* Rules come first, because the other keys are checked against them. */
gboolean sf_slide_key_is_rule (const SfGame *game, const char *key);
/* Sets a rule or any optional key, in a slide that is not yet shared. */
gboolean sf_slide_read_key (SfSlide *self, const char *key, const char *value, GError **error);
/* Appends a line for each key that differs from its default. */
void sf_slide_write_keys (const SfSlide *self, GString *out);

/* A title or a note, of at most `max_length` characters. */
gboolean sf_read_text_key (const char *value, guint max_length, char **text, GError **error);
void sf_write_text_key (GString *out, const char *key, const char *text);
void sf_set_unknown_key_error (GError **error, const char *key, const char *known);
