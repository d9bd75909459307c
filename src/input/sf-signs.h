#pragma once

/* Reads a string of pluses and minuses. */

#include "input/sf-chunks.h"
#include "input/sf-text.h"

gboolean sf_signs_read (const SfText *text, SfSequence *out, GError **error);
/* As sf_plain_numbers_read(), for signs. */
gboolean sf_signs_read_plain (const SfText *text, SfChunks *chunks, SfSequence *out,
                              GError **error);
