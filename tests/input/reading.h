#pragma once

#include "base/sf-error.h"
#include "engine/sf-play.h"

/* All that one call of the reader gave. */
typedef struct {
  SfPosition *position;
  SfReadReport report;
  GError *error;
} Reading;

Reading read_text (const SfGame *game, const char *text, gsize length,
                   const SfReadOptions *options);
/* Tries the quick way first, which read_text() does only for long text. */
Reading read_stream (const SfGame *game, const char *text, gsize length,
                     const SfReadOptions *options);
void reading_clear (Reading *self);

/* Numbers with spaces between them, or signs. */
char *spell_cells (const SfPosition *position);
void assert_same_reading (const Reading *a, const Reading *b);
void assert_contains (const char *text, const char *part);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, reading_clear)
