#pragma once

/* A replay on paper, where a page has room for the code, the table and the calls together. */

#include "export/sf-solved-slide.h"
#include "render/sf-pages.h"

/* An SfScene for the note, if there is one, and for each step from `first` to before `end`. The
 * slide is in Step, and prepared. */
GPtrArray *sf_replay_pages_draw (SfSolvedSlide *solved, const char *footer, guint32 first,
                                 guint32 end, SfPaper paper, GError **error);
