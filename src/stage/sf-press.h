#pragma once

/* What it means to press something on the stage. */

#include "stage/sf-script.h"

/* The slide with the new selection, fold, move, step or answer; NULL if the hit means nothing. */
SfSlide *sf_press (const SfFindings *findings, const SfClick *click, SfHit hit);
