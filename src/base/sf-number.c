#include "base/sf-number.h"

#include <glib/gi18n.h>
#include <math.h>

#define MINUS "−"
#define LARGEST_EXACT_LOG 12

static SfNumberText
enclose (const char *before, gint64 value, const char *after)
{
  SfNumberText number;
  guint64 magnitude = value < 0 ? -(guint64) value : (guint64) value;

  g_snprintf (number.text, sizeof number.text, "%s%" G_GUINT64_FORMAT "%s", before, magnitude,
              after);
  return number;
}

SfNumberText
sf_number (gint64 value)
{
  return enclose (value < 0 ? MINUS : "", value, "");
}

SfNumberText
sf_number_signed (gint64 value)
{
  return value > 0 ? enclose ("+", value, "") : sf_number (value);
}

SfNumberText
sf_number_operand (gint64 value)
{
  return value < 0 ? enclose ("(" MINUS, value, ")") : sf_number (value);
}

SfNumberText
sf_number_grouped (guint64 count)
{
  /* Translators: what stands between the groups of digits in 1,000,000. */
  const char *separator = C_ ("thousands separator", ",");
  SfNumberText number = { "" };
  char digits[24];
  int length = g_snprintf (digits, sizeof digits, "%" G_GUINT64_FORMAT, count);

  for (int i = 0; i < length; i++) {
    if (i > 0 && (length - i) % 3 == 0)
      g_strlcat (number.text, separator, sizeof number.text);
    g_strlcat (number.text, (char[]){ digits[i], '\0' }, sizeof number.text);
  }
  return number;
}

SfNumberText
sf_number_ordinal (guint64 count)
{
  guint64 ending = count % 100 / 10 == 1 ? 0 : count % 10;
  SfNumberText number;

  g_snprintf (number.text, sizeof number.text,
              /* Translators: an ordinal that counts moves, as in "1st move". Where the form does
               * not depend on the number, translate all four alike. */
              ending == 1   ? C_ ("ordinal: 1, 21, 31", "%sst")
              : ending == 2 ? C_ ("ordinal: 2, 22, 32", "%snd")
              : ending == 3 ? C_ ("ordinal: 3, 23, 33", "%srd")
                            : C_ ("ordinal: 4 to 20, 24 to 30", "%sth"),
              sf_number_grouped (count).text);
  return number;
}

SfNumberText
sf_number_power (guint base, guint exponent)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  SfNumberText digits = sf_number (exponent);
  SfNumberText number = sf_number (base);

  for (const char *digit = digits.text; *digit; digit++)
    g_strlcat (number.text, raised[*digit - '0'], sizeof number.text);
  return number;
}

SfNumberText
sf_number_from_log (double log10_count)
{
  SfNumberText number;
  /* From 9.95 on, it rounds up to the next power. */
  double exponent = floor (log10_count - log10 (0.995));

  if (log10_count < LARGEST_EXACT_LOG)
    return sf_number_grouped ((guint64) llround (pow (10, log10_count)));

  g_snprintf (number.text, sizeof number.text, "%.1f × %s", pow (10, log10_count - exponent),
              sf_number_power (10, (guint) exponent).text);
  return number;
}
