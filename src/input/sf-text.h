#pragma once

/* A cursor over a text that is being read, and the notes and refusals that name places in it. */

#include "base/sf-error.h"
#include "input/sf-decode.h"
#include "input/sf-read-types.h"

#define SF_QUOTES "\"'`"
#define SF_OPENING_BRACKETS "[{("
#define SF_CLOSING_BRACKETS "]})"

/* A text that is being read, and where remarks on it go. */
typedef struct {
  const char *start;
  const char *end;
  const SfReader *reader;
  SfReadOptions options;
  SfReadReport *report;
  GCancellable *cancellable;
} SfText;

typedef struct {
  const char *start;
  const char *end;
} SfExtent;

/* Part of a text, cut short and made fit for a message. Returned by value, like SfNumberText. */
typedef struct {
  char text[256];
} SfExcerpt;

/* A place in a text. It shows each character in its plain form: one kind of line end, space, minus
 * and quote, nothing full-width and nothing invisible. Copy it to look ahead.
 *
 * A cancelled text seems to end early, so no loop over it needs a check of its own. */
typedef struct {
  const SfText *text;
  gunichar c; /* 0 at the end */
  const char *at;

  /*< private >*/
  const char *next;
  const char *checkpoint;
  const char *end;
} SfCursor;

SfCursor sf_cursor_at (const SfText *text, const char *at);
/* A cursor that ends where `extent` does. */
SfCursor sf_cursor_over (const SfText *text, SfExtent extent);
void sf_cursor_decode (SfCursor *self);
/* The character after the current one. */
gunichar sf_cursor_peek (const SfCursor *self);
/* The current character in the original text. */
SfExtent sf_cursor_span (const SfCursor *self);
void sf_cursor_skip (SfCursor *self, const char *set);
void sf_cursor_skip_to (SfCursor *self, const char *set);
/* Steps over `word`, given in lower case, if it comes next in any case. */
gboolean sf_cursor_accept (SfCursor *self, const char *word);

SfExcerpt sf_excerpt (SfExtent span);
/* A sentence that is marked for translation, translated, with `part` in place of its %s. */
char *sf_format_sentence (const char *sentence, const char *part);
/* Refuses a text as longer than its reader's limit, at `span` if that is not NULL. */
gboolean sf_text_refuse_length (const SfText *self, const SfExtent *span, GError **error);
void sf_text_add_note (const SfText *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* The refusal of a bracket or quote that `closer` should have closed. */
gboolean sf_text_refuse_unclosed (const SfText *self, SfExtent opener, gunichar closer,
                                  GError **error);
/* Sets an error that names the place of `span` before the cause. Returns FALSE. */
gboolean sf_text_refuse (const SfText *self, SfExtent span, SfError code, GError **error,
                         const char *format, ...) G_GNUC_PRINTF (5, 6);

static inline void
sf_cursor_advance (SfCursor *self)
{
  self->at = self->next;
  if (G_LIKELY (self->at < self->checkpoint)) {
    guchar byte = (guchar) *self->at;

    if (G_LIKELY ((byte >= ' ' && byte <= '~' && byte != '\\') || byte == '\n')) {
      self->c = byte;
      self->next++;
      return;
    }
  }
  sf_cursor_decode (self);
}

static inline gboolean
sf_char_in (gunichar c, const char *set)
{
  for (; *set; set++) {
    if (c == (gunichar) *set)
      return TRUE;
  }
  return FALSE;
}

/* 1 for an opening bracket, −1 for a closing one, and else 0. */
static inline int
sf_char_get_nesting (gunichar c)
{
  return sf_char_in (c, SF_OPENING_BRACKETS) - sf_char_in (c, SF_CLOSING_BRACKETS);
}

static inline gboolean
sf_char_is_digit (gunichar c)
{
  return c >= '0' && c <= '9';
}

/* Whether the current character is written as `c`, and does not merely look like it. */
static inline gboolean
sf_cursor_is_exactly (const SfCursor *self, gunichar c)
{
  return self->c != 0 && (c < 0x80 ? (guchar) *self->at : g_utf8_get_char (self->at)) == c;
}

static inline gboolean
sf_cursor_at_line_end (const SfCursor *self)
{
  return self->c == '\n' || self->c == 0;
}
