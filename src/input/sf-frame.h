#pragma once

#include "input/sf-text.h"

#define SF_QUOTES "\"'`"
#define SF_OPENING_BRACKETS "[{("
#define SF_CLOSING_BRACKETS "]})"
#define SF_MAX_FRAME_DEPTH 8

/* What stands around a position in any game: names, brackets and quotes. Start with it zeroed. */
typedef struct {
  SfExtent openers[SF_MAX_FRAME_DEPTH];
  gunichar closers[SF_MAX_FRAME_DEPTH];
  guint depth;
} SfFrame;

/* Steps over a comment, a code fence, or an "Output:" part and all that follows it. Leaves the
 * line end. `line_start` says that only spaces came before on this line. */
gboolean sf_frame_skip_aside (SfCursor *cursor, gboolean line_start);
/* Steps over spaces, line ends and asides. */
void sf_frame_skip_filler (SfCursor *cursor);
/* Steps over one name, such as `Input:`, `int a[4] =` or the `array` of `array([1, 2])`. */
gboolean sf_frame_skip_name (SfCursor *cursor);
/* Steps over all filler and names, with a note if they hold a number such as `n = 4,`. */
void sf_frame_skip_lead (SfCursor *cursor);

/* Steps over an opening bracket or quote, and the lead after it. */
gboolean sf_frame_open (SfFrame *self, SfCursor *cursor);
/* Checks that all is closed again, and that the text ends there. */
gboolean sf_frame_close (SfFrame *self, SfCursor *cursor, GError **error);
/* The refusal of a bracket or quote that is never closed. */
gboolean sf_frame_refuse_unclosed (const SfText *text, SfExtent opener, GError **error);

/* Whether the cells of the position end here. */
static inline gboolean
sf_frame_ends_at (const SfFrame *self, const SfCursor *cursor)
{
  return cursor->c == 0 || (self->depth > 0 && (cursor->c == self->closers[self->depth - 1] ||
                                                sf_char_in (cursor->c, SF_CLOSING_BRACKETS)));
}
