#pragma once

/* Short texts that are returned by value, so that they can be arguments with nothing to free. */

#include <glib.h>

/* The text lasts until the end of the expression that made it. */
typedef struct {
  char text[192];
} SfPhrase;

SfPhrase sf_phrase (const char *format, ...) G_GNUC_PRINTF (1, 2);
void sf_phrase_append (SfPhrase *self, const char *text);

/* Adds an item to a list that starts with a brace, unless that would leave no room to close it
 * within `width` bytes. */
gboolean sf_phrase_add_item (SfPhrase *self, const char *item, gsize width);
/* Closes that list, with an ellipsis unless it is complete. */
SfPhrase sf_phrase_close_list (SfPhrase list, gboolean complete);

/* Takes over both, and puts `separator` between them. */
char *sf_join_texts (char *first, const char *separator, char *second);
