#pragma once

#include "games/stones/sf-stones.h"

gboolean sf_stones_predict_recursion (const SfProblem *problem, SfBudget *budget,
                                      double *log10_calls);
gboolean sf_stones_predict_memo (const SfProblem *problem, SfBudget *budget, double *log10_calls);
