#pragma once

#include "game/sf-replay.h"

extern const SfNarrator sf_flip_narrator;

/* Its halves, for `grundy` and for the three searches. SfNarrator describes each function. */
void sf_flip_grundy_narrate (const SfTrace *trace, guint32 step, SfNarration *out);
char *sf_flip_grundy_list_variables (const SfTrace *trace, guint32 step);
void sf_flip_grundy_ask (const SfTrace *trace, guint32 step, GArray *questions);

void sf_flip_search_narrate (const SfTrace *trace, guint32 step, SfNarration *out);
void sf_flip_search_label_call (const SfTrace *trace, guint32 call, SfCallLabel *out);
char *sf_flip_search_list_variables (const SfTrace *trace, guint32 call, guint32 step);
void sf_flip_search_ask (const SfTrace *trace, guint32 step, GArray *questions);
