#pragma once

#include "games/stones/sf-stones-moves.h"

/* What the value that a call returns says about the true one. */
typedef enum {
  SF_BOUND_EXACT,
  SF_BOUND_AT_LEAST,
  SF_BOUND_AT_MOST,
} SfBound;

gboolean sf_stones_prunes (const SfTrace *trace);
gboolean sf_stones_is_first_call (const SfTrace *trace, guint32 call);
const SfEvent *sf_stones_get_entry (const SfTrace *trace, guint32 call);
SfSpan sf_stones_get_caller_span (const SfTrace *trace, guint32 call);
/* `call` must end within the trace. */
SfBound sf_stones_get_bound (const SfTrace *trace, guint32 call);
/* The best so far in the call or cell of `step`, once that step is over. */
gint64 sf_stones_get_best (const SfTrace *trace, guint32 step);

void sf_stones_label_call (const SfTrace *trace, guint32 call, SfCallLabel *out);
char *sf_stones_list_variables (const SfTrace *trace, guint32 call, guint32 step);
