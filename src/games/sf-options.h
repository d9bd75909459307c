#pragma once

/* The flags of every game's rules, and the values that a command line gave them. */

#include "engine/sf-play.h"

typedef struct SfRuleOptions SfRuleOptions;

/* Make it once the locale is set: the help is translated here. */
SfRuleOptions *sf_rule_options_new (void);
void sf_rule_options_free (SfRuleOptions *self);

/* They end with an empty one, and point into `self`, so it must outlive the parsing. */
const GOptionEntry *sf_rule_options_get_entries (const SfRuleOptions *self);
/* The first game that takes the flags which were given, or failing that the one that knows most of
 * them. NULL if none was given. */
const SfGame *sf_rule_options_get_game (const SfRuleOptions *self);
/* The default rules, changed by the flags. A flag of another game is SF_ERROR_USAGE. */
SfRules *sf_rule_options_get_rules (const SfRuleOptions *self, const SfGame *game, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfRuleOptions, sf_rule_options_free)
