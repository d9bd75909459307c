#pragma once

/* A figure as a scene with its captions, or as the bytes of a file. */

#include "export/sf-format.h"
#include "scene/sf-scene.h"

/* These take any figure but a replay. They solve what they need, and refuse too large a figure with
 * SF_ERROR_LIMIT. */

/* The figure with its title, note and captions. */
SfScene *sf_figure_draw (const SfFigure *self, SfBudget *budget, GError **error);
GBytes *sf_figure_export (const SfFigure *self, SfFormat format, SfBudget *budget, GError **error);
