#pragma once

/* Any text as LaTeX source, for the standard fonts of pdflatex. */

#include <glib.h>

/* What a document needs before such text. */
extern const char sf_tex_definitions[];

/* Spells a clean line so that none of it is read as a command. */
void sf_tex_add_text (GString *tex, const char *text);
