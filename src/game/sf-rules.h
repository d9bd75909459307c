#pragma once

/* Rules as data: what a game declares, and the values that a user has chosen. */

#include "game/sf-types.h"

#define SF_MAX_RULES 4
/* The upper end of "any". */
#define SF_COUNT_ANY ((guint32) G_MAXINT32)

typedef enum {
  SF_RULE_COUNTS, /* a set such as "1,3-5" */
  SF_RULE_CHOICE,
  SF_RULE_FLAG, /* "true" or "false" */
} SfRuleKind;

typedef struct {
  const char *id;
  const char *label;
} SfRuleChoice;

/* One rule as its game declares it. The flag, the form and the key in a lesson all come from this.
 * Labels and help are marked for translation, and translated where they are shown. */
struct SfRuleSpec {
  const char *id;
  const char *label;
  const char *help;
  SfRuleKind kind;
  const char *fallback;
  const SfRuleChoice *choices; /* ends with an empty one */
  guint32 max_count;           /* SF_COUNT_ANY also admits the word "any" */
  guint32 max_members;         /* 0 for no limit */
};

struct SfPreset {
  const char *name;
  const char *values[SF_MAX_RULES]; /* NULL for the default */
};

typedef struct {
  guint32 low;
  guint32 high;
} SfRange;

typedef struct {
  char *text;      /* in its shortest form */
  guint choice;    /* the index of a choice; 0 or 1 for a flag */
  SfRange *ranges; /* ascending, and apart from each other */
  guint n_ranges;
} SfRuleValue;

/* A value for each rule of a game, in the order of the game's list. Immutable. */
struct SfRules {
  const SfGame *game;
  SfRuleValue values[SF_MAX_RULES];
};

/* `preset` may be NULL, for the default rules. */
SfRules *sf_rules_new (const SfGame *game, const SfPreset *preset);
/* A copy with one rule changed. */
SfRules *sf_rules_with (const SfRules *self, const char *id, const char *text, GError **error);
SfRules *sf_rules_ref (SfRules *self);
void sf_rules_unref (SfRules *self);
gboolean sf_rules_equal (const SfRules *self, const SfRules *other);
const SfPreset *sf_rules_find_preset (const SfRules *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfRules, sf_rules_unref)
