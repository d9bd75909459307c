#pragma once

/* Turns bytes into text. They are UTF-8, unless a byte-order mark says UTF-16. */

#include <gio/gio.h>

/* Stands for a byte that is not UTF-8. */
#define SF_BROKEN_CHAR 0xFFFD

typedef enum {
  SF_DECODE_STRICT,  /* for text that is kept: refuses a broken byte, and names its line */
  SF_DECODE_LENIENT, /* for text that is mostly skipped: puts SF_BROKEN_CHAR in its place */
} SfDecodeMode;

/* The result is valid UTF-8 without a NUL, not even at its end. Binary data is refused. */
GBytes *sf_decode_text (GBytes *bytes, SfDecodeMode mode, GCancellable *cancellable,
                        GError **error);
/* The same, leniently, for a string such as an argument. */
char *sf_decode_string (const char *bytes);
