#pragma once

/* What the current step of a replay does, over the solvers and the running counts.
 * Property: "session". */

#include "ui/widgets/sf-headline.h"

#define SF_TYPE_STEP_CARD (sf_step_card_get_type ())
G_DECLARE_FINAL_TYPE (SfStepCard, sf_step_card, SF, STEP_CARD, SfHeadline)
