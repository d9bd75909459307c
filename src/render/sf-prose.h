#pragma once

/* Sets Markdown, plain text and code as scenes. Whatever is typed stays text: HTML is shown as it
 * is, and a link or an image as its words. */

#include "render/sf-markdown.h"
#include "scene/sf-scene.h"

#define SF_PROSE_SPACING 1.3

typedef struct {
  SfScene *scene;    /* as wide as the room, and no higher than it takes */
  GPtrArray *blocks; /* SfTextBlock: what it says, for a browser to set */
} SfProsePage;

/* An array of SfProsePage; empty for empty text. A page ends with a sentence where it can, and
 * holds a line however low the room is. */
GPtrArray *sf_prose_paginate (const char *text, gboolean is_markdown, SfFont font, SfSize room);
/* The width at which no block of code in Markdown wraps, in ems of the text around it. */
double sf_prose_measure_code (const char *markdown);
/* Plain text, however high. */
SfScene *sf_prose_set (const char *text, SfFont font, double width);
/* A line of code with its keywords and comments marked. It wraps under its own indentation. */
SfScene *sf_prose_set_code (const SfListing *listing, guint line, double size, double width);
/* The width of a line as it is painted in SF_PAPER_FAMILY. */
double sf_prose_measure (const char *line, SfFont font);
