#pragma once

/* The ink on a slide: what the pen drew. A list of strokes is a GPtrArray that never changes once
 * it is made, or NULL for none. */

#include "scene/sf-scene.h"

typedef struct {
  guint click; /* of the slide, from 0; it is seen at that one alone */
  guint n_points;
  SfPoint points[]; /* as shares of the picture's width and height, from 0 to 1 */
} SfStroke;

/* A new list with one more stroke, which has at least one point. */
GPtrArray *sf_strokes_with (GPtrArray *strokes, guint click, const SfPoint *points, guint n_points);
/* A new list without the strokes of a click, or NULL. */
GPtrArray *sf_strokes_without (GPtrArray *strokes, guint click);

/* As "1: 120,455 122,460; 3: 7,9", with clicks from 1 and points in thousandths. */
char *sf_strokes_to_string (const GPtrArray *strokes);
/* NULL if the form is wrong. */
GPtrArray *sf_strokes_parse (const char *text);

/* Adds the strokes of a click to a scene of the whole picture. */
void sf_strokes_draw (const GPtrArray *strokes, guint click, SfScene *scene);
