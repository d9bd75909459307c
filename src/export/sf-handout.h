#pragma once

/* Replays and lessons as PDFs of many pages. */

#include "render/sf-pages.h"
#include "session/sf-slide.h"

#define SF_MAX_REPLAY_PAGES 500

/* A PDF with a page for each step of the slide's solver, whatever mode the slide is in. */
GBytes *sf_export_replay (const SfSlide *slide, SfPaper paper, SfBudget *budget, GError **error);

/* A PDF of a lesson. Of a large figure it shows the part around the selection. */
GBytes *sf_export_handout (const char *title, SfSlide *const *slides, guint n_slides, SfPaper paper,
                           SfBudget *budget, GError **error);
