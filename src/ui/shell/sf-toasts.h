#pragma once

#include <adwaita.h>

/* Shows plain text in a toast, in the window of `widget` or else the one that it is a dialog of. */
void sf_toast (gpointer widget, const char *text);
/* Takes over a toast. It may be dismissed at any time, but stays until it has slid in. */
void sf_toast_add (AdwToastOverlay *overlay, AdwToast *toast);
