#pragma once

#include "export/sf-export.h"

/* `rule` is NULL, or one rule as "from=ends". */
SfRules *make_rules (const char *game, const char *rule);
SfSlide *make_slide (const char *game, const char *rule, const char *position);
void choose_solver (SfSlide *slide, const char *id);

/* Adds PATH/GAME/N for each preset of each game. The test gets the preset's SfRules. */
void add_for_each_preset (const char *path, void (*test) (SfRules *rules));
/* Draws with the test's seed, and prints the position to go with that seed in the log. */
SfSlide *draw_slide (SfRules *rules, gsize length);

/* Skips the test without the program. */
gboolean need_program (const char *name);
/* Runs a shell script in a folder where `bytes` is the file "in", and returns what it prints. */
char *consume (GBytes *bytes, const char *script);
/* The words of a PDF, with a form feed after each page. */
char *read_pdf (GBytes *pdf);
guint count_matches (const char *text, const char *part);

#define assert_contains(text, part)                                                                \
  g_assert_cmpstr (strstr ((text), (part)) ? (part) : (text), ==, (part))
#define assert_lacks(text, part) g_assert_cmpstr (strstr ((text), (part)), ==, NULL)
