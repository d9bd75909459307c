#pragma once

#include "game/sf-types.h"

#define SF_MAX_INPUT_BYTES ((gsize) 256 << 20)

typedef enum {
  SF_COUNT_LINE_GUESS,
  SF_COUNT_LINE_SKIP, /* the first line counts the values */
  SF_COUNT_LINE_KEEP, /* the first line is a value */
} SfCountLine;

typedef struct {
  const char *column; /* the header of the column to read, or NULL */
  SfCountLine count_line;
} SfReadOptions;

/* What the reader has to say beside the position or the error. Start with it zeroed. */
typedef struct {
  char *note;              /* NULL, or the choices that it made, in sentences that name no flag */
  SfCountLine alternative; /* the other way to read the first line; GUESS if there is none */
  GStrv columns;           /* after a refusal: the columns to choose from, or NULL */
  gsize error_start;       /* after a refusal: the offending characters, counted from the start */
  gsize error_end;
} SfReadReport;

/* A game's own part of the reader. */
typedef struct SfReader SfReader;

/* All fail with SF_ERROR_INPUT, SF_ERROR_LIMIT or a GIOError, and the message names the place.
 * `options` and `report` may be NULL. */
SfPosition *sf_read_text (const SfGame *game, const char *text, gsize length,
                          const SfReadOptions *options, SfReadReport *report,
                          GCancellable *cancellable, GError **error);
SfPosition *sf_read_stream (const SfGame *game, GInputStream *stream, const SfReadOptions *options,
                            SfReadReport *report, GCancellable *cancellable, GError **error);
SfPosition *sf_read_file (const SfGame *game, GFile *file, const SfReadOptions *options,
                          SfReadReport *report, GCancellable *cancellable, GError **error);

/* All that is left in a stream, refused once it passes SF_MAX_INPUT_BYTES. */
GBytes *sf_read_bytes (GInputStream *stream, GCancellable *cancellable, GError **error);

/* As g_file_read(), with plain words for a folder and for a file that is missing. */
GInputStream *sf_open_file (GFile *file, GCancellable *cancellable, GError **error);
/* Turns UTF-16 into UTF-8, refuses binary data, and leaves other bytes as they are. */
GBytes *sf_decode_text (GBytes *bytes, GCancellable *cancellable, GError **error);

void sf_read_report_clear (SfReadReport *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfReadReport, sf_read_report_clear)
