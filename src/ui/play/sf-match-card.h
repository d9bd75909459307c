#pragma once

/* Whose turn it is and the scores, with the controls of a match. Property: "session". */

#include "ui/widgets/sf-headline.h"

#define SF_TYPE_MATCH_CARD (sf_match_card_get_type ())
G_DECLARE_FINAL_TYPE (SfMatchCard, sf_match_card, SF, MATCH_CARD, SfHeadline)
