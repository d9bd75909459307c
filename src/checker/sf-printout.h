#pragma once

/* What a program or its compiler printed, made safe and short enough to show. */

#include <glib.h>

/* Valid UTF-8 in which a control character, other than a tab or a line end, is a visible symbol. */
char *sf_printout_to_text (GBytes *bytes);
/* The same as one short line. */
char *sf_printout_to_line (GBytes *bytes);
char *sf_printout_shorten (const char *text);
/* The first lines of a text; NULL if it is blank. */
char *sf_printout_get_start (const char *text);
/* Of a sanitizer's report, keeps what is about the solution. Other messages are copied. */
char *sf_printout_trim_sanitizer (const char *messages);

/* Picks the error out of a compiler's or a runtime's messages; NULL if they are blank. `line` is
 * that of the solution which they blame, or 0. */
char *sf_printout_find_error (const char *messages, guint *line);
