#pragma once

/* The parts of a text that are about a position: comments, code fences and a statement's answer.
 * Each function steps over one, and leaves its line end. */

#include "input/sf-text.h"

/* `line_start` says that only spaces came before on this line. */
gboolean sf_skip_comment (SfCursor *cursor, gboolean line_start);
gboolean sf_skip_fence (SfCursor *cursor);
/* An "Output:" or "Explanation:" heading, and all that follows it. */
gboolean sf_skip_answer (SfCursor *cursor);
/* Any of them. */
gboolean sf_skip_aside (SfCursor *cursor, gboolean line_start);
