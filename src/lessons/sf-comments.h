#pragma once

/* The comments under one heading of a lesson file, kept so that saving can write them back. */

#include <glib.h>

/* Places for a comment, beside the name of the key that follows it. */
#define SF_COMMENT_BEFORE_HEADING "["
#define SF_COMMENT_AT_END ""

/* Takes over `text`, which is whole lines or NULL. `*comments` is created when it is needed. */
void sf_comments_add (GPtrArray **comments, const char *place, char *text);
/* Puts them among the lines that `out` has from `start` on, the first of which is the heading.
 * One whose key is not there goes at the end. `comments` may be NULL. */
void sf_comments_write (const GPtrArray *comments, GString *out, gsize start);
