#pragma once

#include "games/stones/sf-stones.h"

/* The lines that events point at. They are the same under all rules. */
enum {
  SF_LINE_CALL,
  SF_LINE_BASE
};
enum {
  SF_LINE_RECURSION_WEIGH = 4,
  SF_LINE_RECURSION_RETURN
};
enum {
  SF_LINE_MEMO_HIT = 2,
  SF_LINE_MEMO_WEIGH = 5,
  SF_LINE_MEMO_RETURN
};
enum {
  SF_LINE_PRUNING_WEIGH = 5,
  SF_LINE_PRUNING_CUT = 7,
  SF_LINE_PRUNING_RETURN
};
enum {
  SF_LINE_TABLE_BASE,
  SF_LINE_TABLE_OPEN,
  SF_LINE_TABLE_WEIGH = 4,
  SF_LINE_TABLE_WRITE,
  SF_LINE_TABLE_ANSWER,
};

GStrv sf_stones_recursion_pseudocode (const SfRules *rules);
GStrv sf_stones_memo_pseudocode (const SfRules *rules);
GStrv sf_stones_alpha_beta_pseudocode (const SfRules *rules);
GStrv sf_stones_tabulation_pseudocode (const SfRules *rules);
