#pragma once

/* Reads Markdown into blocks of styled text. */

#include "teach/sf-listing.h"

typedef enum {
  SF_STYLE_BOLD = 1 << 0,
  SF_STYLE_MONOSPACE = 1 << 1,
  SF_STYLE_ACCENT = 1 << 2,
  SF_STYLE_DIM = 1 << 3,
} SfStyle;

typedef enum {
  SF_BLOCK_PARAGRAPH,
  SF_BLOCK_HEADING,
  SF_BLOCK_CODE, /* one line of it */
  SF_BLOCK_RULE,
} SfTextBlockKind;

typedef struct {
  SfTextBlockKind kind;
  GString *text;   /* clean */
  GString *styles; /* an SfStyle for each byte of the text */
  guint depth;     /* in lists and quotations */
  char marker[16]; /* of an item of a list */
  gboolean joins;  /* the block before, as the lines of code do */
} SfTextBlock;

/* Each gives an array of SfTextBlock. */
GPtrArray *sf_markdown_parse (const char *text);
GPtrArray *sf_markdown_from_plain (const char *text);
GPtrArray *sf_markdown_from_code (const SfListing *listing, guint line);
/* An empty such array, and a way to fill it with the bytes from `start` to `end` of other blocks.
 */
GPtrArray *sf_text_blocks_new (void);
void sf_text_blocks_add_part (GPtrArray *blocks, const SfTextBlock *block, gsize start, gsize end);

/* The words without their markup, a line for each block. */
char *sf_markdown_strip (const char *text);
