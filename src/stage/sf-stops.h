#pragma once

/* The steps of a replay at which the clicker stops. */

#include "session/sf-slide.h"

/* guint32, ascending: the step that the slide opens on, and then its own stops, or a few that
 * matter. */
GArray *sf_list_stops (const SfSlide *slide, const SfTrace *trace);

/* A copy in Step, without ink or questions, that stops at each of the first `n_steps` and at the
 * last. */
SfSlide *sf_slide_stop_everywhere (const SfSlide *slide, guint32 n_steps);
