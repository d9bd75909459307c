#include "game/sf-rules.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "base/sf-shared.h"
#include "game/sf-game.h"
#include "input/sf-decode.h"

#include <glib/gi18n.h>

#define ANY "any"

static gboolean
parse_count (char *text, guint64 *count)
{
  g_strstrip (text);
  if (*text == '\0' || text[strspn (text, "0123456789")] != '\0')
    return FALSE;
  *count = g_ascii_strtoull (text, NULL, 10);
  return *count > 0;
}

static gboolean
parse_range (const SfRuleSpec *spec, const char *text, SfRange *range, GError **error)
{
  g_auto (GStrv) ends = g_strsplit (text, "-", 2);
  guint64 low;
  guint64 high;

  if (spec->max_count == SF_COUNT_ANY && g_ascii_strcasecmp (text, ANY) == 0) {
    *range = (SfRange){ 1, SF_COUNT_ANY };
    return TRUE;
  }
  if (!ends[0] || !parse_count (ends[0], &low) || !parse_count (ends[ends[1] ? 1 : 0], &high) ||
      low > high) {
    g_set_error (
        error, SF_ERROR, SF_ERROR_USAGE,
        _ ("The rule “%s” takes counts from 1 up, such as 2, 1-3 or 1,3,4. “%s” is neither a count nor a rising range."),
        spec->id, text);
    return FALSE;
  }
  if (high > spec->max_count) {
    g_set_error (error, SF_ERROR, SF_ERROR_LIMIT,
                 _ ("The rule “%s” has a limit of %s, and “%s” is past it."), spec->id,
                 sf_number_grouped (spec->max_count).text, text);
    return FALSE;
  }
  *range = (SfRange){ (guint32) low, (guint32) high };
  return TRUE;
}

static int
compare_ranges (gconstpointer a, gconstpointer b)
{
  return (int) ((const SfRange *) a)->low - (int) ((const SfRange *) b)->low;
}

/* Sorts and joins the ranges, and returns how many counts they hold. */
static guint64
merge_ranges (GArray *array)
{
  SfRange *ranges = (SfRange *) array->data;
  guint64 members = 0;
  guint kept = 0;

  g_array_sort (array, compare_ranges);
  for (guint i = 0; i < array->len; i++) {
    if (kept > 0 && ranges[i].low <= ranges[kept - 1].high + 1)
      ranges[kept - 1].high = MAX (ranges[kept - 1].high, ranges[i].high);
    else
      ranges[kept++] = ranges[i];
  }
  for (guint i = 0; i < kept; i++)
    members += ranges[i].high - ranges[i].low + 1;
  g_array_set_size (array, kept);
  return members;
}

static char *
format_ranges (const SfRange *ranges, guint n_ranges)
{
  GString *text;

  if (ranges[0].low == 1 && ranges[0].high == SF_COUNT_ANY)
    return g_strdup (ANY);

  text = g_string_new (NULL);
  for (guint i = 0; i < n_ranges; i++) {
    g_string_append_printf (text, "%s%u", i > 0 ? "," : "", ranges[i].low);
    if (ranges[i].high > ranges[i].low)
      g_string_append_printf (text, "%c%u", ranges[i].high == ranges[i].low + 1 ? ',' : '-',
                              ranges[i].high);
  }
  return g_string_free (text, FALSE);
}

static gboolean
parse_word (const SfRuleSpec *spec, const char *text, SfRuleValue *value)
{
  for (guint i = 0; spec->choices && spec->choices[i].id; i++) {
    if (g_ascii_strcasecmp (text, spec->choices[i].id) == 0) {
      *value = (SfRuleValue){ g_strdup (spec->choices[i].id), i + 1,
                              g_memdup2 (&(SfRange){ 1, SF_COUNT_ANY }, sizeof (SfRange)), 1 };
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
parse_counts (const SfRuleSpec *spec, const char *text, SfRuleValue *value, GError **error)
{
  g_autofree char *narrow = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  g_autoptr (GString) plain = g_string_new (*text ? narrow : " ");
  g_autoptr (GArray) ranges = g_array_new (FALSE, FALSE, sizeof (SfRange));
  g_auto (GStrv) parts = NULL;

  g_string_replace (plain, "–", "-", 0);
  if (parse_word (spec, g_strstrip (narrow), value))
    return TRUE;
  parts = g_strsplit (plain->str, ",", -1);
  for (char **part = parts; *part; part++) {
    SfRange range;

    if (!parse_range (spec, g_strstrip (*part), &range, error))
      return FALSE;
    g_array_append_val (ranges, range);
  }

  if (merge_ranges (ranges) > spec->max_members && spec->max_members > 0) {
    g_set_error (error, SF_ERROR, SF_ERROR_LIMIT,
                 ngettext ("The rule “%s” has a limit of %u count.",
                           "The rule “%s” has a limit of %u different counts.", spec->max_members),
                 spec->id, spec->max_members);
    return FALSE;
  }

  value->n_ranges = ranges->len;
  value->ranges = g_array_steal (ranges, NULL);
  value->text = format_ranges (value->ranges, value->n_ranges);
  return TRUE;
}

static gboolean
parse_choice (const SfRuleSpec *spec, const char *text, SfRuleValue *value, GError **error)
{
  static const SfRuleChoice truth[] = { { "false" }, { "true" }, { NULL } };
  const SfRuleChoice *choices = spec->kind == SF_RULE_FLAG ? truth : spec->choices;
  g_autoptr (GString) known = g_string_new (NULL);

  for (guint i = 0; choices[i].id; i++) {
    if (g_str_equal (text, choices[i].id)) {
      value->choice = i;
      value->text = g_strdup (text);
      return TRUE;
    }
    g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", choices[i].id);
  }
  g_set_error (error, SF_ERROR, SF_ERROR_USAGE,
               _ ("The rule “%s” cannot be “%s”. Its values are: %s."), spec->id, text, known->str);
  return FALSE;
}

static gboolean
parse_value (const SfRuleSpec *spec, const char *text, SfRuleValue *value, GError **error)
{
  if (spec->kind == SF_RULE_TEXT) {
    g_autofree char *narrow = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);

    value->text = spec->normalize (g_strstrip (narrow), error);
    return value->text != NULL;
  }
  return (spec->kind == SF_RULE_COUNTS ? parse_counts : parse_choice) (spec, text, value, error);
}

static SfRules *
parse_rules (const SfGame *game, const char *const *texts, GError **error)
{
  g_autoptr (SfRules) self = g_atomic_rc_box_new0 (SfRules);

  self->game = game;
  for (guint i = 0; i < game->n_rules; i++) {
    const SfRuleSpec *spec = &game->rules[i];
    g_autofree char *text = sf_decode_string (texts && texts[i] ? texts[i] : spec->fallback);

    if (!parse_value (spec, text, &self->values[i], error))
      return NULL;
  }
  if (game->check_rules && !game->check_rules (self, error))
    return NULL;
  return g_steal_pointer (&self);
}

SfRules *
sf_rules_new (const SfGame *game, const SfPreset *preset)
{
  return parse_rules (game, preset ? preset->values : NULL, NULL);
}

SfRules *
sf_rules_with (const SfRules *self, const char *id, const char *text, GError **error)
{
  const char *texts[SF_MAX_RULES] = { NULL };
  gboolean known = FALSE;

  for (guint i = 0; i < self->game->n_rules; i++) {
    gboolean named = g_str_equal (id, self->game->rules[i].id);

    texts[i] = named ? text : self->values[i].text;
    known |= named;
  }
  if (!known) {
    g_set_error (error, SF_ERROR, SF_ERROR_USAGE, _ ("The game “%s” has no rule “%s”."),
                 self->game->id, id);
    return NULL;
  }
  return parse_rules (self->game, texts, error);
}

static void
clear_rules (SfRules *self)
{
  if (self->cache)
    self->free_cache (self->cache);
  for (guint i = 0; i < SF_MAX_RULES; i++) {
    g_free (self->values[i].text);
    g_free (self->values[i].ranges);
  }
}

SF_DEFINE_SHARED_TYPE (SfRules, sf_rules, clear_rules)

gboolean
sf_rules_equal (const SfRules *self, const SfRules *other)
{
  if (self->game != other->game)
    return FALSE;

  for (guint i = 0; i < self->game->n_rules; i++) {
    if (!g_str_equal (self->values[i].text, other->values[i].text))
      return FALSE;
  }
  return TRUE;
}

const SfPreset *
sf_rules_find_preset (const SfRules *self)
{
  for (const SfPreset *preset = self->game->presets; preset->name; preset++) {
    g_autoptr (SfRules) rules = sf_rules_new (self->game, preset);

    if (sf_rules_equal (self, rules))
      return preset;
  }
  return NULL;
}
