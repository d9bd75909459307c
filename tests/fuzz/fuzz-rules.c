/* The input is tried as the value of every rule of every game. */

#include "base/sf-error.h"
#include "fuzz.h"
#include "games/sf-games.h"

static void
check_ranges (const SfRuleSpec *spec, const SfRuleValue *value)
{
  guint64 members = 0;

  g_assert_cmpuint (value->n_ranges, >, 0);
  for (guint i = 0; i < value->n_ranges; i++) {
    const SfRange *range = &value->ranges[i];

    g_assert_cmpuint (range->low, >, i > 0 ? range[-1].high + 1 : 0);
    g_assert_cmpuint (range->low, <=, range->high);
    g_assert_cmpuint (range->high, <=, spec->max_count);
    members += range->high - range->low + 1;
  }
  g_assert_true (spec->max_members == 0 || members <= spec->max_members);
}

static void
check_rule (const SfGame *game, guint index, const char *text)
{
  const SfRuleSpec *spec = &game->rules[index];
  g_autoptr (GError) error = NULL;
  g_autoptr (SfRules) defaults = sf_rules_new (game, NULL);
  g_autoptr (SfRules) rules = sf_rules_with (defaults, spec->id, text, &error);
  g_autoptr (SfRules) again = NULL;
  g_autofree char *description = NULL;
  const SfRuleValue *value;

  if (!rules) {
    g_assert_true (error->domain == SF_ERROR);
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
    return;
  }

  value = &rules->values[index];
  again = sf_rules_with (defaults, spec->id, value->text, &error);
  g_assert_no_error (error);
  g_assert_true (sf_rules_equal (rules, again));
  g_assert_cmpmem (value->ranges, value->n_ranges * sizeof (SfRange), again->values[index].ranges,
                   again->values[index].n_ranges * sizeof (SfRange));
  if (spec->kind == SF_RULE_COUNTS)
    check_ranges (spec, value);

  description = sf_rules_describe (rules, SF_WORDS_FULL);
  g_assert_true (g_utf8_validate (description, -1, NULL));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);

  for (const SfGame *const *game = sf_games; *game; game++) {
    for (guint i = 0; i < (*game)->n_rules; i++)
      check_rule (*game, i, text);
  }
  return 0;
}
