#pragma once

/* The quick way to read a long list of numbers in one of the commonest forms. */

#include "input/sf-chunks.h"
#include "input/sf-text.h"

/* Gives just what the careful way would give, or FALSE without an error as soon as it meets
 * anything else. Its only error is that of too many values. `text` has no bytes. */
gboolean sf_plain_numbers_read (const SfText *text, SfChunks *chunks, SfSequence *out,
                                GError **error);
