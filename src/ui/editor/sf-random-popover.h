#pragma once

/* The options for a random position of one game. */

#include "session/sf-session.h"

#include <gtk/gtk.h>

#define SF_TYPE_RANDOM_POPOVER (sf_random_popover_get_type ())
G_DECLARE_FINAL_TYPE (SfRandomPopover, sf_random_popover, SF, RANDOM_POPOVER, GtkPopover)

SfRandomPopover *sf_random_popover_new (SfSession *session, const SfGame *game);
/* Does nothing while its parent is hidden. */
void sf_random_popover_open (SfRandomPopover *self);
void sf_random_popover_roll (SfRandomPopover *self);
