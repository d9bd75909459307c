#pragma once

/* Puts scenes together into larger ones, which any writer can walk without clipping. */

#include "scene/sf-scene.h"

#define SF_FONT_TITLE ((SfFont){ SF_INK_TEXT, 21, TRUE })
#define SF_FONT_HEADING ((SfFont){ SF_INK_TEXT, 16, TRUE })
#define SF_FONT_BODY ((SfFont){ SF_INK_TEXT, SF_TEXT_NORMAL })
#define SF_FONT_CAPTION ((SfFont){ SF_INK_DIM, SF_TEXT_SMALL + 0.5 })
#define SF_FONT_CODE ((SfFont){ SF_INK_TEXT, SF_TEXT_SMALL + 0.5, .monospace = TRUE })
#define SF_LINE_SPACING 1.4

/* Cuts off what reaches out of the view. */
void sf_scene_trim (SfScene *self);
/* Copies the shapes of `part`, with its top left corner `at` a point of the view. */
void sf_scene_place (SfScene *self, const SfScene *part, SfPoint at, double scale);
/* The scale, at most 1, at which the scene fits `room`. */
double sf_scene_fit (const SfScene *self, SfSize room);
/* The view without the empty room at its top and its foot. */
SfRect sf_scene_find_band (const SfScene *self);

/* A vbox, as in TeX, is a scene that grows downwards. No gap is left above its first part. */
SfScene *sf_vbox_new (double width);
/* Shrinks a part that is wider than the vbox or higher than `max_height`. */
void sf_vbox_add_within (SfScene *self, const SfScene *part, double gap, double max_height,
                         SfAlign align);
void sf_vbox_add (SfScene *self, const SfScene *part, double gap);
/* Adds the two side by side, `right` at the right edge. */
void sf_vbox_add_pair (SfScene *self, const SfScene *left, const SfScene *right, double gap);
/* Wraps the text, which may be anything at all. NULL and "" add nothing. */
void sf_vbox_add_text (SfScene *self, const char *text, SfFont font, double gap);
/* One clean line, as it is. */
void sf_vbox_add_line (SfScene *self, const char *line, SfFont font, double gap);
void sf_vbox_add_rule (SfScene *self, SfInk ink, double gap);
