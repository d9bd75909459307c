#pragma once

#include "input/sf-chunks.h"
#include "input/sf-text.h"

struct SfReader {
  /* Reads every form, or says why it cannot. The text holds more than filler. */
  SfPosition *(*read) (const SfText *text, GError **error);

  /* A quick way for long input in the commonest forms. It gives just what `read` would give, or
   * NULL as soon as it meets anything else. Its only error is that of too many cells.
   * `text` has the options and the report, and no bytes. */
  SfPosition *(*read_plain) (const SfText *text, SfChunks *chunks, GError **error);
};
