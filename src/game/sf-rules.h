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
  SF_RULE_TEXT, /* in a notation of the game's own */
} SfRuleKind;

typedef struct {
  const char *id;
  const char *label;
  guint since; /* as in SfGame */
} SfRuleChoice;

/* One rule as its game declares it. The flag, the form and the key in a lesson all come from this.
 * Labels and help are marked for translation, and translated where they are shown. */
struct SfRuleSpec {
  const char *id;
  const char *label;
  const char *help;
  SfRuleKind kind;
  const char *fallback;
  /* They end with an empty one. For counts they are optional: words that stand in for a set. */
  const SfRuleChoice *choices;
  guint32 max_count;   /* SF_COUNT_ANY also admits the word "any" */
  guint32 max_members; /* 0 for no limit */
  /* For a text: its shortest form, or SF_ERROR_USAGE or SF_ERROR_LIMIT. */
  char *(*normalize) (const char *text, GError **error);
  guint since; /* as in SfGame */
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
  char *text; /* in its shortest form */
  /* The index of a choice; 0 or 1 for a flag. For counts it is 0, or for a word its index plus 1,
   * and the ranges of a word are those of "any". */
  guint choice;
  SfRange *ranges; /* ascending, and apart from each other */
  guint n_ranges;
} SfRuleValue;

/* A value for each rule of a game, in the order of the game's list. Immutable. */
struct SfRules {
  const SfGame *game;
  SfRuleValue values[SF_MAX_RULES];

  /* What the engine has worked out under these rules and guards itself, for the next problem. */
  gpointer cache;
  GDestroyNotify free_cache;
};

/* `preset` may be NULL, for the default rules. */
SfRules *sf_rules_new (const SfGame *game, const SfPreset *preset);
/* A copy with one rule changed. Rules that do not go together are SF_ERROR_USAGE. */
SfRules *sf_rules_with (const SfRules *self, const char *id, const char *text, GError **error);
SfRules *sf_rules_ref (SfRules *self);
void sf_rules_unref (SfRules *self);
gboolean sf_rules_equal (const SfRules *self, const SfRules *other);
const SfPreset *sf_rules_find_preset (const SfRules *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfRules, sf_rules_unref)
