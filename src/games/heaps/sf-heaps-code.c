#include "games/heaps/sf-heaps-code.h"

#include "base/sf-error.h"

#include <glib/gi18n.h>

#define MAX_PLACES (SF_MAX_LISTED_TAKES - 1)

static gboolean
check_digits (const char *before, const char *after, GError **error)
{
  const char *wrong = after + strspn (after, "01234567");

  if (!g_str_equal (before, "0") && !g_str_equal (before, "4"))
    return sf_refuse (
        error, SF_ERROR_USAGE,
        _ ("An octal code starts with “0.”, or with “4.” if a heap may be split without taking from it."));
  if (*wrong)
    return sf_refuse (
        error, SF_ERROR_USAGE,
        _ ("An octal code has the digits 0 to 7, but there is %c at place %d after the point."),
        *wrong, (int) (wrong - after) + 1);
  if (strlen (after) > MAX_PLACES)
    return sf_refuse (error, SF_ERROR_LIMIT,
                      _ ("An octal code has a limit of %d digits after the point."), MAX_PLACES);
  return TRUE;
}

char *
sf_heaps_code_normalize (const char *text, GError **error)
{
  g_autoptr (GRegex) form = NULL;
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  if (*text == '\0' || g_ascii_strcasecmp (text, SF_HEAPS_CODE_GRUNDY) == 0)
    return g_ascii_strdown (text, -1);

  /* Books print a raised point, and many keypads have a comma. */
  form = g_regex_new ("^([0-9]*+)(?:[.,·•]([0-9]*[1-9])?0*)?$", G_REGEX_DOLLAR_ENDONLY,
                      G_REGEX_MATCH_DEFAULT, NULL);
  if (!g_regex_match (form, text, G_REGEX_MATCH_DEFAULT, &match)) {
    sf_refuse (
        error, SF_ERROR_USAGE,
        _ ("The rule “code” is an octal code such as 0.137, or the word grundy. “%s” is neither."),
        text);
    return NULL;
  }
  before = g_match_info_expand_references (match, g_ascii_isdigit (*text) ? "\\1" : "0", NULL);
  after = g_match_info_expand_references (match, "\\2", NULL);
  return check_digits (before, after, error) ? g_strconcat (before, ".", *after ? after : "0", NULL)
                                             : NULL;
}

void
sf_heaps_code_unpack (const char *code, SfHeapRules *rules)
{
  rules->unequal = g_str_equal (code, SF_HEAPS_CODE_GRUNDY);
  if (rules->unequal || *code == '4')
    sf_heap_rules_add_take (rules, 0, SF_LEAVES_TWO);

  for (guint32 place = 1; !rules->unequal && code[place + 1]; place++) {
    if (code[place + 1] != '0')
      sf_heap_rules_add_take (rules, place, (guint) g_ascii_digit_value (code[place + 1]));
  }
}
