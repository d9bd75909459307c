#pragma once

#include "game/sf-game.h"

#define SF_FLIP_MAX_WIDTHS 16
#define SF_FLIP_MAX_WIDTH 1000

enum {
  SF_FLIP_RULE_WIDTH,
  SF_FLIP_RULE_RING,
  SF_FLIP_RULE_MISERE,
  SF_FLIP_N_RULES,
};

/* The rules in the form that the solvers use. */
typedef struct {
  guint32 widths[SF_FLIP_MAX_WIDTHS]; /* ascending */
  guint n_widths;
  guint32 narrowest;
  guint32 widest;
  gboolean ring;
  gboolean misere;
} SfFlipRules;

extern const SfRuleSpec sf_flip_rule_specs[SF_FLIP_N_RULES];
extern const SfPreset sf_flip_presets[];

SfFlipRules sf_flip_rules_unpack (const SfRules *rules);
char *sf_flip_rules_describe (const SfRules *rules, SfWords words);
/* "2", "1 or 2", "1–3" */
char *sf_flip_rules_name_widths (const SfRules *rules);
