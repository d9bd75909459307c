#pragma once

/* The lessons that come with the program. */

#include "lessons/sf-deck.h"

/* The names of the lessons in data/lessons, in the order of a course; ends with NULL. */
extern const char *const sf_builtin_lessons[];

/* Quick. Its title, slide titles and notes come translated. NULL if there is no such lesson. */
SfDeck *sf_builtin_lesson_load (const char *name);
