#pragma once

/* The flags of every game's rules and of the named problems, and the values that a command line
 * gave them. */

#include "games/sf-named-problems.h"

typedef struct SfRuleOptions SfRuleOptions;

/* Make it once the locale is set: the help is translated here. */
SfRuleOptions *sf_rule_options_new (void);
void sf_rule_options_free (SfRuleOptions *self);

/* They end with an empty one, and point into `self`, so it must outlive the parsing. */
const GOptionEntry *sf_rule_options_get_entries (const SfRuleOptions *self);
/* Sets `problem` to the one that --problem names, or to NULL without that flag. */
gboolean sf_rule_options_get_problem (const SfRuleOptions *self, const SfNamedProblem **problem,
                                      GError **error);
/* The game of the problem; or the first that takes the flags which were given, or failing that the
 * one that knows most of them. NULL if none was given. */
const SfGame *sf_rule_options_get_game (const SfRuleOptions *self);
/* The default rules, changed by the flags. A flag of another game is SF_ERROR_USAGE.
 * With a problem they are its rules, and a game or a flag that contradicts it is an error too. */
SfRules *sf_rule_options_get_rules (const SfRuleOptions *self, const SfGame *game, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SfRuleOptions, sf_rule_options_free)
