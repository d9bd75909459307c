#include "games/flip/sf-flip-rules.h"

#include <glib/gi18n.h>

const SfRuleSpec sf_flip_rule_specs[SF_FLIP_N_RULES] = {
  [SF_FLIP_RULE_WIDTH] = {
      .id = "width",
      .label = N_("Pluses to flip"),
                   .help = N_("How many pluses in a row a move flips, such as 2, 1,2 or 1-3"),
                               .kind = SF_RULE_COUNTS, .fallback = "2",
                               .max_count = SF_FLIP_MAX_WIDTH, .max_members = SF_FLIP_MAX_WIDTHS,
                   },
      [SF_FLIP_RULE_RING] = {
          .id = "ring",
          .label = N_("Ring"),
                       .help = N_("The last symbol is next to the first"), .kind = SF_RULE_FLAG,
                                   .fallback = "false",
                       },
          [SF_FLIP_RULE_MISERE] = {
              .id = "misere",
              .label = N_("Misère"),
                           .help = N_("Whoever cannot move wins"), .kind = SF_RULE_FLAG,
                                       .fallback = "false",
                           },
              };

const SfPreset sf_flip_presets[] = {
  { N_ ("Dawson’s Kayles (Flip Game II)") },
  { N_ ("Kayles"), { "1,2" } },
  { N_ ("Three in a row"), { "3" } },
  { N_ ("Dawson’s Kayles on a ring"), { NULL, "true" } },
  { N_ ("Kayles on a ring"), { "1,2", "true" } },
  { N_ ("Misère Dawson’s Kayles"), { NULL, NULL, "true" } },
  { N_ ("Misère Kayles"), { "1,2", NULL, "true" } },
  { NULL },
};

SfFlipRules
sf_flip_rules_unpack (const SfRules *rules)
{
  const SfRuleValue *widths = &rules->values[SF_FLIP_RULE_WIDTH];
  SfFlipRules self = {
    .narrowest = widths->ranges[0].low,
    .widest = widths->ranges[widths->n_ranges - 1].high,
    .ring = rules->values[SF_FLIP_RULE_RING].choice != 0,
    .misere = rules->values[SF_FLIP_RULE_MISERE].choice != 0,
  };

  for (guint i = 0; i < widths->n_ranges; i++) {
    for (guint32 width = widths->ranges[i].low; width <= widths->ranges[i].high; width++)
      self.widths[self.n_widths++] = width;
  }
  return self;
}

char *
sf_flip_rules_name_widths (const SfRules *rules)
{
  g_autoptr (GString) list = g_string_new (rules->values[SF_FLIP_RULE_WIDTH].text);
  char *last;

  g_string_replace (list, "-", "–", 0);
  g_string_replace (list, ",", ", ", 0);
  last = g_strrstr (list->str, ", ");
  if (!last)
    return g_strdup (list->str);

  *last = '\0';
  /* Translators: ends a list of numbers, as in “1, 3 or 4”. */
  return g_strdup_printf (_ ("%s or %s"), list->str, last + strlen (", "));
}

static char *
describe_briefly (const SfFlipRules *rules, const char *widths)
{
  /* Translators: %s is a number or several, such as “2” or “1 or 2”. */
  if (rules->ring && rules->misere)
    return g_strdup_printf (_ ("Flip %s on a ring, misère"), widths);
  if (rules->ring)
    return g_strdup_printf (_ ("Flip %s on a ring"), widths);
  if (rules->misere)
    return g_strdup_printf (_ ("Flip %s in a row, misère"), widths);
  return g_strdup_printf (_ ("Flip %s in a row"), widths);
}

char *
sf_flip_rules_describe (const SfRules *rules, SfWords words)
{
  SfFlipRules flip = sf_flip_rules_unpack (rules);
  g_autofree char *widths = sf_flip_rules_name_widths (rules);
  g_autofree char *move = NULL;
  const char *ending;

  if (words == SF_WORDS_BRIEF)
    return describe_briefly (&flip, widths);

  /* Translators: %s is a number or several, such as “2” or “1 or 2”. */
  move =
      g_strdup_printf (ngettext ("A move turns %s plus into a minus.",
                                 "A move turns %s neighbouring pluses into minuses.", flip.widest),
                       widths);
  ending = flip.misere ? _ ("Whoever cannot move wins.") : _ ("Whoever cannot move loses.");
  if (flip.ring)
    return g_strjoin (" ", move, _ ("The last symbol is next to the first."), ending, NULL);
  return g_strjoin (" ", move, ending, NULL);
}
