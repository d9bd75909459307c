#pragma once

/* Messages that appear for a few seconds at the bottom of a window. */

#include "ui/compat/sf-toast-overlay.h"

/* Shows plain text at once, in the window of `widget`. A toast that is already there steps back
 * until this one has gone. */
void sf_toast (gpointer widget, const char *text);
/* The same with a button. The toast belongs to the window, in which `widget` must be. */
AdwToast *sf_toast_with_button (gpointer widget, const char *text, const char *label);
