#pragma once

/* Limits the length of a text field without ever cutting text short. */

#include <gtk/gtk.h>

/* Room for any number, however it is written. */
#define SF_MAX_NUMBER_LENGTH 40

/* `field` is a GtkEditable or a GtkTextView. Whatever is typed, pasted or dropped into it and would
 * make it longer than `max_length` characters is refused whole, with a message. The field then
 * holds what it held, including a selection that the new text was to replace. */
void sf_limit_text (gpointer field, guint max_length);
