#pragma once

/* Scales the text, controls and figures of its window: with the room that it has, and by the user's
 * own steps. */

#include <adwaita.h>

#define SF_TYPE_SCALER (sf_scaler_get_type ())
G_DECLARE_FINAL_TYPE (SfScaler, sf_scaler, SF, SCALER, AdwBin)

/* One step up or down; 0 drops the user's steps. */
void sf_scaler_step (SfScaler *self, int by);
