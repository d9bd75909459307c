#pragma once

/* Work-arounds for faults of libadwaita in showing a toast. */

#include <adwaita.h>

/* Takes over a toast, which may then be dismissed at any time. */
void sf_toast_add (AdwToastOverlay *overlay, AdwToast *toast);
/* Tells screen readers the text of a toast with a custom title, which libadwaita leaves out. */
void sf_toast_announce (AdwToastOverlay *overlay, const char *text);
