#pragma once

/* The text of one value, and the exact whole number that it stands for. */

#include "input/sf-text.h"

/* The text of one value or cell, in plain characters. Others are all SF_TOKEN_OTHER. */
typedef struct {
  SfExtent span;
  gsize length; /* may be more than `text` holds */
  char text[80];
} SfToken;

#define SF_TOKEN_OTHER '\x7F'

/* What a comma or a space inside a token can mean where the token stands. */
typedef enum {
  SF_MARKS_NONE = 0,
  SF_MARKS_COMMA_GROUPS = 1 << 0,  /* 1,200 */
  SF_MARKS_DECIMAL_COMMA = 1 << 1, /* 7,0 */
  SF_MARKS_SPACE_GROUPS = 1 << 2,  /* 1 200 */
} SfDigitMarks;

typedef enum {
  SF_VALUE_WHOLE,
  SF_VALUE_TEXT,
  SF_VALUE_EMPTY,
  SF_VALUE_LONE_SIGN,
  SF_VALUE_FRACTION,
  SF_VALUE_UNCLEAR_COMMA,
  SF_VALUE_UNCLEAR_SPACE,
  SF_VALUE_TRAILING_MINUS,
  SF_VALUE_PARENTHESES,
  SF_VALUE_TOO_LARGE,
  SF_VALUE_TOO_SMALL,
} SfValueKind;

/* Exact: no floating point is involved. `value` is set for SF_VALUE_WHOLE alone. */
SfValueKind sf_token_parse (const SfToken *self, SfDigitMarks marks, gint64 *value);
/* Whether it is meant as a number, well written or not. */
gboolean sf_token_is_numeric (const SfToken *self);
/* Whether it is one of the words that programs write for a missing number, such as NaN. */
gboolean sf_token_is_placeholder (const SfToken *self);
/* Whether it is like 1.000, which is a thousand in much of the world. */
gboolean sf_token_has_unclear_point (const SfToken *self);
/* Sets the error for a value of any other kind than SF_VALUE_WHOLE. Returns FALSE. */
gboolean sf_value_refuse (const SfText *text, SfExtent span, SfValueKind kind, GError **error);

/* The refusal of a count that is not the number of values after it. */
gboolean sf_refuse_count (const SfText *text, SfExtent span, gint64 count, gsize n_values,
                          GError **error);

static inline void
sf_token_start (SfToken *self, const SfCursor *cursor)
{
  self->span = (SfExtent){ cursor->at, cursor->at };
  self->length = 0;
  self->text[0] = '\0';
}

/* Moves the cursor's character to the end of the token. */
static inline void
sf_token_take (SfToken *self, SfCursor *cursor)
{
  if (self->length + 1 < sizeof self->text) {
    self->text[self->length] = (char) MIN (cursor->c, SF_TOKEN_OTHER);
    self->text[self->length + 1] = '\0';
  }
  self->length++;
  self->span.end = cursor->next;
  sf_cursor_advance (cursor);
}

/* Takes all up to one of `stops`, which are no digits. */
static inline void
sf_token_read (SfToken *self, SfCursor *cursor, const char *stops)
{
  sf_token_start (self, cursor);
  while (sf_char_is_digit (cursor->c) || (cursor->c && !sf_char_in (cursor->c, stops)))
    sf_token_take (self, cursor);
}
