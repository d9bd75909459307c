#pragma once

#include "lessons/sf-deck.h"

#define HEADER "[Stoneflip Lesson]\nVersion=1\n"
#define STONES_SLIDE "[Slide]\nGame=stones\nPosition=1 2 3 7\n"

SfDeck *parse_deck (const char *text);
/* With a slide for each character of `titles`. */
SfDeck *make_deck (const char *titles);
void assert_line (const SfVariation *variation, const char *expected);
void assert_same_deck (const SfDeck *deck, const SfDeck *other);
void assert_round_trip (const SfDeck *deck);
void assert_file_holds (GFile *file, const SfDeck *deck);
