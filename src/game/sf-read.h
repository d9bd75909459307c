#pragma once

/* Reads a game's position from text, a stream or a file. */

#include "game/sf-types.h"
#include "input/sf-read-types.h"

/* All fail with SF_ERROR_INPUT, SF_ERROR_LIMIT or a GIOError, and the message names the place.
 * `options` and `report` may be NULL. */
SfPosition *sf_read_text (const SfGame *game, const char *text, gsize length,
                          const SfReadOptions *options, SfReadReport *report,
                          GCancellable *cancellable, GError **error);
SfPosition *sf_read_stream (const SfGame *game, GInputStream *stream, const SfReadOptions *options,
                            SfReadReport *report, GCancellable *cancellable, GError **error);
SfPosition *sf_read_file (const SfGame *game, GFile *file, const SfReadOptions *options,
                          SfReadReport *report, GCancellable *cancellable, GError **error);
