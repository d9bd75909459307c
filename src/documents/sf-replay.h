#pragma once

/* Every step of a slide's solver as one file: a PDF, a web page, or overlays for Beamer. */

#include "export/sf-format.h"
#include "render/sf-pages.h"

/* These take a figure of SF_FIGURE_REPLAY, whatever mode its slide is in. */

/* Too long a replay is SF_ERROR_LIMIT. A web page holds its start instead, and adds a sentence to
 * `remarks`. */
GBytes *sf_replay_export (const SfFigure *figure, SfFormat format, SfPaper paper,
                          GPtrArray *remarks, SfBudget *budget, GError **error);
/* Its last step. */
SfScene *sf_replay_draw_preview (const SfFigure *figure, SfFormat format, SfBudget *budget,
                                 GError **error);
