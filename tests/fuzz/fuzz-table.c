/* The input is checked as the table of each game's example, under every preset. */

#include "base/sf-error.h"
#include "checker/sf-printed-table.h"
#include "checker/sf-table-check.h"
#include "fuzz.h"
#include "game/sf-read.h"
#include "games/sf-games.h"

static void
check_under (const SfProblem *problem, const char *text)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (SfTableReport) report =
      sf_check_table (problem, text, (SfTableConvention){ SF_ANY_QUANTITY }, budget, &error);

  if (!report) {
    g_assert_true (error->domain == SF_ERROR);
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
    return;
  }
  g_assert_true (g_utf8_validate (report->headline, -1, NULL));
  g_assert_cmpuint (report->subproblems->len, >, 0);
  g_assert_true (report->verdict != SF_TABLE_WRONG || report->formula);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);
  g_auto (SfPrintedTable) table = { NULL };

  /* A late row has seconds of Grundy values worked out. */
  if (sf_printed_table_read (&table, text, FALSE, NULL, NULL) &&
      sf_printed_table_get_last_row (&table) > 1000)
    return 0;

  for (const SfGame *const *game = sf_games; *game; game++) {
    const char *example = (*game)->example;
    g_autoptr (SfPosition) position =
        sf_read_text (*game, example, strlen (example), NULL, NULL, NULL, NULL);

    for (const SfPreset *preset = (*game)->presets; preset->name; preset++) {
      g_autoptr (SfRules) rules = sf_rules_new (*game, preset);

      check_under (&(SfProblem){ position, rules }, text);
    }
  }
  return 0;
}
