#include "base/sf-error.h"
#include "base/sf-number.h"
#include "engine/sf-unfolding.h"
#include "sampling.h"

#include <math.h>

static void
assert_text (SfNumberText number, const char *expected)
{
  g_assert_cmpstr (number.text, ==, expected);
}

static void
test_numbers (void)
{
  assert_text (sf_number (7), "7");
  assert_text (sf_number (G_MININT64), "−9223372036854775808");
  assert_text (sf_number_signed (0), "0");
  assert_text (sf_number_signed (-7), "−7");
  assert_text (sf_number_signed (G_MAXINT64), "+9223372036854775807");
  assert_text (sf_number_operand (7), "7");
  assert_text (sf_number_operand (-7), "(−7)");
  assert_text (sf_number_grouped (0), "0");
  assert_text (sf_number_grouped (999), "999");
  assert_text (sf_number_grouped (1000), "1,000");
  assert_text (sf_number_grouped (G_MAXUINT64), "18,446,744,073,709,551,615");
  assert_text (sf_number_from_log (0), "1");
  assert_text (sf_number_from_log (log10 (987654321987)), "987,654,321,987");
  assert_text (sf_number_from_log (log10 (4.2e31)), "4.2 × 10³¹");
  assert_text (sf_number_from_log (log10 (9.99e20)), "1.0 × 10²¹");
}

static void
test_lines (void)
{
  const char *const right[] = { "start", "0+2", "0+2 4+1", "2147483647+2147483647" };
  const char *const wrong[] = { "1", "1+0", "-1+2", "1+2+3", "a+1", "2147483648+1", "start 0+1" };

  for (guint i = 0; i < G_N_ELEMENTS (right); i++) {
    g_autoptr (SfVariation) variation = sf_variation_parse (right[i]);
    g_autofree char *text = sf_variation_to_string (variation);

    g_assert_cmpstr (text, ==, right[i]);
    g_assert_cmpint (sf_variation_equal (variation, sf_variation_empty ()), ==, i == 0);
  }
  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_null (sf_variation_parse (wrong[i]));
}

static void
test_unfolding (void)
{
  const char *const entries[] = { "0+2 4+1: page 3", "start: folded", NULL };
  const char *const wrong[] = { "", "0+2", "0+2: page 0", "0+2: open", "x: folded" };
  g_autoptr (SfUnfolding) unfolding = sf_unfolding_parse (entries, NULL);
  g_autoptr (SfUnfolding) changed = sf_unfolding_with (unfolding, sf_variation_empty (), 1);
  g_autoptr (SfVariation) variation = sf_variation_parse ("0+2 4+1");
  g_auto (GStrv) written = sf_unfolding_to_strv (unfolding);
  int page = 0;

  g_assert_true (g_strv_equal ((const char *const *) written, entries));
  g_assert_false (sf_unfolding_lookup (NULL, variation, &page));
  g_assert_true (sf_unfolding_lookup (changed, variation, &page) && page == 2);
  g_assert_true (sf_unfolding_lookup (changed, sf_variation_empty (), &page) && page == 1);
  g_assert_true (sf_unfolding_lookup (unfolding, sf_variation_empty (), &page) &&
                 page == SF_PAGE_FOLDED);

  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (sf_unfolding_parse ((const char *[]){ wrong[i], NULL }, &error));
    g_assert_error (error, SF_ERROR, SF_ERROR_INPUT);
  }
}

static guint64
get_counts (const SfRuleValue *value)
{
  guint64 counts = 0;

  for (guint i = 0; i < value->n_ranges; i++) {
    g_assert_true (i == 0 || value->ranges[i].low > value->ranges[i - 1].high + 1);
    for (guint32 count = value->ranges[i].low; count <= value->ranges[i].high; count++)
      counts |= (guint64) 1 << count;
  }
  return counts;
}

static void
test_sets_of_counts (void)
{
  g_autoptr (GRand) rand = start_random_test (1);

  for (int round = 0; round < 500; round++) {
    g_auto (SfProblem) problem = make_problem (STONES, 0);
    g_autoptr (GString) text = g_string_new (NULL);
    g_autoptr (SfRules) again = NULL;
    guint64 counts = 0;

    for (int part = 0; part <= round % 6; part++) {
      int low = 1 + draw_below (rand, 20);
      int high = low + draw_below (rand, 4);

      g_string_append_printf (text, "%s%d-%d", part > 0 ? ", " : "", low, high);
      counts |= ((guint64) 2 << high) - ((guint64) 1 << low);
    }
    change_rule (&problem, "take", text->str);
    again = sf_rules_with (problem.rules, "take", problem.rules->values[0].text, NULL);
    g_assert_cmphex (get_counts (&problem.rules->values[0]), ==, counts);
    g_assert_cmphex (get_counts (&again->values[0]), ==, counts);
    g_assert_true (sf_rules_equal (problem.rules, again));
  }
}

static void
test_rule_texts (void)
{
  static const struct {
    const char *id;
    const char *text;
    const char *shortest;
    const char *complaint;
  } cases[] = {
    { "take", "3, 1 ,2", "1-3" },     { "take", "１–２", "1,2" },
    { "take", "2,ANY", "any" },       { "take", "", NULL, "take" },
    { "take", "0", NULL, "“0”" },     { "take", "1,,2", NULL, "“”" },
    { "take", "3-1", NULL, "“3-1”" }, { "take", "99999999999999999999", NULL, "limit" },
    { "take", "\xff", NULL, "take" }, { "from", "back", NULL, "front, ends" },
    { "ring", "true", NULL, "ring" },
  };
  g_autoptr (SfRules) usual = sf_rules_new (STONES, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (SfRules) rules = sf_rules_with (usual, cases[i].id, cases[i].text, &error);

    g_assert_cmpstr (rules ? rules->values[0].text : NULL, ==, cases[i].shortest);
    g_assert_true (rules || g_strrstr (error->message, cases[i].complaint));
  }
}

static void
test_presets (void)
{
  for (const SfGame *const *game = sf_games; *game; game++) {
    for (const SfPreset *preset = (*game)->presets; preset->name; preset++) {
      g_autoptr (SfRules) rules = sf_rules_new (*game, preset);

      g_assert_true (sf_rules_find_preset (rules) == preset);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notation/numbers", test_numbers);
  g_test_add_func ("/notation/lines", test_lines);
  g_test_add_func ("/notation/unfolding", test_unfolding);
  g_test_add_func ("/rules/sets-of-counts", test_sets_of_counts);
  g_test_add_func ("/rules/texts", test_rule_texts);
  g_test_add_func ("/rules/presets", test_presets);
  return g_test_run ();
}
