#pragma once

/* Octal codes as they are typed. The digit at place k after the point says what may remain of a
 * heap once k counters are taken from it. */

#include "engine/impartial/sf-heap-rules.h"

/* Stands in for a code: a move splits a heap into two of different sizes. */
#define SF_HEAPS_CODE_GRUNDY "grundy"

/* As SfRuleSpec.normalize(): "0.137" for ".1370". No code at all is the empty text. */
char *sf_heaps_code_normalize (const char *text, GError **error);
/* Adds the takes of a code that is normalized and not empty. */
void sf_heaps_code_unpack (const char *code, SfHeapRules *rules);
