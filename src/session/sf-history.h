#pragma once

#include "game/sf-game.h"

/* Positions with more cells than this never enter a text field. */
#define SF_MAX_TEXT_CELLS 1000
#define SF_MAX_TEXT_BYTES 8000

/* The positions of one editor, for undo and redo: an array and a cursor. */
typedef struct SfHistory SfHistory;

SfHistory *sf_history_new (SfPosition *position);
void sf_history_free (SfHistory *self);

/* `typed` is the text as the user wrote it, or NULL. With `amend`, the current entry is replaced.
 */
void sf_history_push (SfHistory *self, SfPosition *position, const char *typed, gboolean amend);
gboolean sf_history_can_move (const SfHistory *self, int by);
void sf_history_move (SfHistory *self, int by);

SfPosition *sf_history_get_position (const SfHistory *self);
/* NULL if the position is too large for a text field. */
const char *sf_history_get_text (const SfHistory *self);
