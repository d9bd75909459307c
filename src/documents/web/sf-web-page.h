#pragma once

/* A lesson as one HTML file that fetches nothing. Its script only shows frames that are stored. */

#include "lessons/sf-deck.h"

/* Slow. It has any private notes that the slides have. Adds a sentence to `remarks` for each replay
 * or match that is not stored whole. A lesson without slides is SF_ERROR_INPUT. */
GBytes *sf_web_page_write (const SfDeck *deck, GPtrArray *remarks, SfBudget *budget,
                           GError **error);
