#pragma once

/* A lesson on paper: each slide with its note and the views that the stage gives it. */

#include "lessons/sf-deck.h"
#include "render/sf-pages.h"

/* An SfScene for each page, with any private notes that the slides have. A replay stands at its
 * last stop, and a question is left open. */
GPtrArray *sf_handout_draw (const SfDeck *deck, SfPaper paper, SfBudget *budget, GError **error);
