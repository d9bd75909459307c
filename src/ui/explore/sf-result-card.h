#pragma once

/* Who wins and why, and how the chosen solver is getting on. Property: "session". */

#include "ui/widgets/sf-headline.h"

#define SF_TYPE_RESULT_CARD (sf_result_card_get_type ())
G_DECLARE_FINAL_TYPE (SfResultCard, sf_result_card, SF, RESULT_CARD, SfHeadline)
