#pragma once

/* Reading files and streams, whole or in pieces, up to the limit on their size. */

#include "input/sf-block.h"

#include <gio/gio.h>

#define SF_MAX_INPUT_BYTES ((gsize) 256 << 20)

/* As g_file_read(), with plain words for a folder and for a file that is missing. */
GInputStream *sf_open_file (GFile *file, GCancellable *cancellable, GError **error);
/* All that is left in a stream. */
GBytes *sf_read_bytes (GInputStream *stream, GCancellable *cancellable, GError **error);

/* How far before a block its reader may look. */
#define SF_CHUNK_HISTORY SF_BLOCK_SIZE

/* A stream in pieces that stay in the processor's cache, for the readers of plain input. */
typedef struct SfChunks SfChunks;

/* Fails if the stream is known to be too long. */
SfChunks *sf_chunks_new (GInputStream *stream, GCancellable *cancellable, GError **error);
void sf_chunks_free (SfChunks *self);

/* The most bytes that the stream is expected to hold. A file that grows may bring more. */
gsize sf_chunks_get_size (const SfChunks *self);

/* Whole blocks, which the caller may overwrite. Line ends stand before the text, in the place of a
 * byte-order mark, and after it. Returns 0 at the end, and −1 after a failure. */
gssize sf_chunks_next (SfChunks *self, char **blocks);

/* The whole stream, what was handed out included; or the failure that stopped it. */
GBytes *sf_chunks_read_all (SfChunks *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfChunks, sf_chunks_free)
