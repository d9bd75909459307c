#pragma once

/* Whether the Nim-sum stands in place of the table, and that sum for the selected state. */

#include "session/sf-selection.h"
#include "teach/sf-nim-sum.h"

#define SF_TYPE_NIM_SUM_MODEL (sf_nim_sum_model_get_type ())
G_DECLARE_FINAL_TYPE (SfNimSumModel, sf_nim_sum_model, SF, NIM_SUM_MODEL, SfModel)

SfNimSumModel *sf_nim_sum_model_new (SfAnalysis *analysis, SfSelection *selection);

/* Whether the chosen solver has one. */
gboolean sf_nim_sum_model_is_offered (SfNimSumModel *self);
/* It is offered and chosen. The choice is kept for each game. */
gboolean sf_nim_sum_model_get_chosen (SfNimSumModel *self);
void sf_nim_sum_model_set_chosen (SfNimSumModel *self, gboolean chosen);

/* NULL unless it is chosen and worked out. */
const SfNimSum *sf_nim_sum_model_get_sum (SfNimSumModel *self);
/* Selects the state after the winning move of that sum, if it has one. */
void sf_nim_sum_model_follow_move (SfNimSumModel *self);
