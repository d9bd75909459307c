#pragma once

/* All the rules that have a name: the judges' problems and the games' presets. */

#include "games/sf-named-problems.h"

typedef struct {
  const char *title;           /* translated */
  const SfNamedProblem *named; /* NULL for a preset */
  SfRules *rules;
} SfCatalogEntry;

/* An array of the game's SfCatalogEntries, its default first. A preset that has the title of a
 * problem is listed as that problem. */
GArray *sf_catalog_get_entries (const SfGame *game);

typedef enum {
  SF_MATCHES_NOT,
  SF_MATCHES_IN_PART,
  SF_MATCHES_EXACTLY,
} SfSearchMatch;

/* Looks for each word of `query` in the title, the judge, the number, the method and the game. */
SfSearchMatch sf_catalog_entry_match (const SfCatalogEntry *self, const char *query);

/* The problem that these rules are listed as, for when none was chosen. NULL if that is a preset
 * alone, or if they have no name. */
const SfNamedProblem *sf_catalog_find_problem (const SfRules *rules);
