#pragma once

/* The number that may follow a list of values, as in "4, 7 (M=3)". */

#include "input/sf-text.h"

/* If the text ends in one, this cuts it off. `carry` is as in an SfSequence. */
gboolean sf_text_take_carry (SfText *text, guint32 *carry, GError **error);
