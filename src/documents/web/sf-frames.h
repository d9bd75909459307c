#pragma once

/* Every frame that a reader of the web page can reach, and how they connect: the clicks of each
 * slide, and beside them each answer, each step of a replay and each turn of a match. */

#include "lessons/sf-deck.h"

#include <json-glib/json-glib.h>

#define SF_MAX_STORED_STEPS 500

/* Slow. The `Lesson` of page.js. Adds a sentence to `remarks` for each replay or match that is not
 * stored whole. `first` gets the HTML of the first frame. */
JsonNode *sf_frames_collect (const SfDeck *deck, char **first, GPtrArray *remarks, SfBudget *budget,
                             GError **error);
