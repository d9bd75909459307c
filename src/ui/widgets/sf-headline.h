#pragma once

/* The card beside the board: a headline and a sentence, which keep their height as they change.
 * Each mode's subclass adds its controls as children of the box. */

#include "game/sf-types.h"

#include <adwaita.h>

#define SF_TYPE_HEADLINE (sf_headline_get_type ())
G_DECLARE_DERIVABLE_TYPE (SfHeadline, sf_headline, SF, HEADLINE, GtkBox)

struct _SfHeadlineClass {
  GtkBoxClass parent_class;
};

/* The headline takes the colour of `player`. */
void sf_headline_show (SfHeadline *self, SfPlayer player, const char *headline,
                       const char *sentence);
