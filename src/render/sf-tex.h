#pragma once

/* Spells any text in TeX, so that none of it is read as a command. */

#include <glib.h>

/* Defines what sf_tex_append() relies on, beside the package graphicx. */
extern const char sf_tex_preamble[];

/* Appends a line of text so that pdflatex sets it as it stands, with its standard fonts alone. */
void sf_tex_append (GString *tex, const char *text);
