#pragma once

/* Cleans, wraps and sizes the text of figures. */

#include "scene/sf-scene.h"

#include <pango/pangocairo.h>

/* The font of all that is exported. */
#define SF_PAPER_FAMILY "Cantarell, Helvetica, Arial, sans-serif"
/* Half the height of a digit, in ems: how far the baseline lies below a text shape's point. */
#define SF_HALF_DIGIT 0.35

/* What all text is painted with. It belongs to the thread that made it. */
PangoContext *sf_text_context_new (void);
/* `family` is for all but monospaced text. */
void sf_layout_set_font (PangoLayout *layout, SfFont font, const char *family);

/* Valid UTF-8 in which every control character but the line end has become a space. */
char *sf_text_clean (const char *text);
/* Whether a line reads from right to left, as its first letter decides. */
gboolean sf_text_is_rtl (const char *line);
/* Breaks any text into clean lines of at most `width`, by the rules of its script. */
GStrv sf_text_wrap (const char *text, SfFont font, double width);
/* The size at which a text shape keeps within its greatest width. */
double sf_shape_get_font_size (const SfShape *self);
