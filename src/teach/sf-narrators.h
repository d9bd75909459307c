#pragma once

/* The narrators and the quizzes that a game can give its solvers. */

#include "game/sf-types.h"

/* Leads, in a game for points with a table shape: by search or by tabulation. */
extern const SfNarrator sf_lead_narrator;
void sf_ask_about_leads (const SfTrace *trace, guint32 step, GArray *questions);

/* Who wins, by a search with an encoding. */
extern const SfNarrator sf_win_narrator;
void sf_ask_about_wins (const SfTrace *trace, guint32 step, GArray *questions);

extern const SfNarrator sf_grundy_narrator;
void sf_ask_about_grundy_values (const SfTrace *trace, guint32 step, GArray *questions);
