#pragma once

/* Finds the one list of values, or string of signs, in a text that has other things around it. */

#include "input/sf-text.h"

/* A stretch of text that may be the position. */
typedef struct {
  SfExtent values;
  SfExtent opener;   /* the bracket or quote around them; empty if there is none */
  SfExtent closer;   /* empty if the text ends first */
  gunichar expected; /* the closer that matches the opener, or 0 */
  gboolean bracketed;
  gboolean surrounded; /* other words or values come before or after it */
} SfCandidate;

typedef struct {
  guint n_lists;
  /* The first list. Without one it is a lone value, or else the text to blame. */
  SfCandidate best;
  SfCandidate second;
  gboolean is_empty;
} SfLocation;

/* Looks from `from` to the end of the text, for what the text's reader reads. */
SfLocation sf_locate (const SfText *text, const char *from);
/* Refuses an empty text, several lists, and a list that is not closed. Notes if text is skipped. */
gboolean sf_location_accept (const SfLocation *self, const SfText *text, GError **error);
