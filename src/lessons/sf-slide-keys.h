#pragma once

/* Reads and writes the keys of a slide in a lesson file, which docs/lesson-format.md describes. */

#include "games/sf-games.h"
#include "session/sf-slide.h"

#define SF_KEY_TITLE "Title"
#define SF_KEY_KIND "Kind"
#define SF_KEY_GAME "Game"
#define SF_KEY_POSITION "Position"
#define SF_KEY_PROBLEM "Problem"

/* The earliest version of the format that can hold the slide. Each key, game, rule and word of a
 * rule states in `since` which version brought it. */
guint sf_slide_get_version (const SfSlide *self);
/* Sets what a file of this version means by leaving keys out. */
void sf_slide_set_fallbacks (SfSlide *self, guint version);

/* What a slide of text has in place of a game and a position. */
#define SF_TEXT_SLIDE_GAME (sf_games[0])

/* Rules come first, because the other keys are checked against them. */
gboolean sf_slide_key_is_rule (const SfGame *game, const char *key);
/* Sets a rule or any optional key, in a slide that is not yet shared. */
gboolean sf_slide_read_key (SfSlide *self, const char *key, const char *text, GError **error);
/* Appends a line for each key that differs from its default in this version. */
void sf_slide_write_keys (const SfSlide *self, guint version, GString *out);
/* Fails if one of them, the position aside, would be past its limit. */
gboolean sf_slide_check_keys (const SfSlide *self, GError **error);

/* A title or a note, of at most `max_length` characters. */
gboolean sf_read_text_key (const char *value, guint max_length, char **text, GError **error);
void sf_write_text_key (GString *out, const char *key, const char *text);
/* For any value but a position. */
gboolean sf_check_value_size (const char *value, GError **error);
gboolean sf_refuse_key (const char *key, const char *known, GError **error);
