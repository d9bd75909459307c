#pragma once

/* Reads a list of numbers or a string of signs from text, as people type, paste and save it. */

#include "input/sf-read-types.h"

/* Both fail with SF_ERROR_INPUT, SF_ERROR_LIMIT or a GIOError, and the message names the place.
 * `options` and `report` may be NULL. */
gboolean sf_reader_read_text (const SfReader *self, const char *text, gsize length,
                              const SfReadOptions *options, SfSequence *out, SfReadReport *report,
                              GCancellable *cancellable, GError **error);
gboolean sf_reader_read_stream (const SfReader *self, GInputStream *stream,
                                const SfReadOptions *options, SfSequence *out, SfReadReport *report,
                                GCancellable *cancellable, GError **error);
