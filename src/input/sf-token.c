#include "input/sf-token.h"

#include "base/sf-number.h"

#include <glib/gi18n.h>

#define DIGITS "0123456789"
/* An exponent this large moves any word's digits out of range. */
#define LARGEST_EXPONENT 1000

/* A number without its sign, as digits times a power of ten. */
typedef struct {
  char digits[sizeof ((SfToken *) NULL)->text];
  int n_digits;
  int exponent;
} Decimal;

static const char *
take_digits (Decimal *self, const char *text)
{
  while (g_ascii_isdigit (*text))
    self->digits[self->n_digits++] = *text++;
  return text;
}

static gboolean
is_group (const char *text, char mark)
{
  return text[0] == mark && strspn (text + 1, DIGITS) == 3;
}

/* Takes the `,200,000` of 1,200,000, if its mark can group digits here. */
static const char *
take_groups (Decimal *self, const char *text, SfDigitMarks marks)
{
  char mark = *text;
  gboolean beyond_doubt;

  if (self->n_digits == 0 || self->n_digits > 3 || self->digits[0] == '0' ||
      !sf_char_in ((guchar) mark, ",. _'") || !is_group (text, mark))
    return text;

  /* A number has one decimal mark at most, and it comes last. */
  beyond_doubt = sf_char_in ((guchar) text[4], ",.");
  if ((mark == ',' && !(marks & SF_MARKS_COMMA_GROUPS) && !beyond_doubt) ||
      (mark == '.' && !(marks & SF_MARKS_DECIMAL_COMMA && beyond_doubt)) ||
      (mark == ' ' && !(marks & SF_MARKS_SPACE_GROUPS)))
    return text;

  while (is_group (text, mark))
    text = take_digits (self, text + 1);
  return *text == mark ? text - 1 : text;
}

static const char *
take_exponent (Decimal *self, const char *text)
{
  const char *digits;
  int exponent = 0;

  if (*text != 'e' && *text != 'E')
    return text;
  digits = text + 1 + (text[1] == '+' || text[1] == '-');
  if (!g_ascii_isdigit (*digits))
    return text;
  for (; g_ascii_isdigit (*digits); digits++)
    exponent = MIN (exponent * 10 + (*digits - '0'), LARGEST_EXPONENT);
  self->exponent += text[1] == '-' ? -exponent : exponent;
  return digits;
}

static SfValueKind
evaluate (const Decimal *self, gint64 *magnitude)
{
  int n_whole = self->n_digits + self->exponent;
  guint64 sum = 0;

  for (int i = MAX (n_whole, 0); i < self->n_digits; i++) {
    if (self->digits[i] != '0')
      return SF_VALUE_FRACTION;
  }
  for (int i = 0; i < n_whole; i++) {
    if (sum >= G_MAXINT64 / 10)
      return SF_VALUE_TOO_LARGE;
    sum = sum * 10 + (i < self->n_digits ? self->digits[i] - '0' : 0);
  }
  *magnitude = (gint64) sum;
  return SF_VALUE_WHOLE;
}

static SfValueKind
classify_other (const SfToken *self)
{
  const char *text = self->text;

  if (self->length == 0)
    return SF_VALUE_EMPTY;
  if (self->length == 1 && (*text == '-' || *text == '+'))
    return SF_VALUE_LONE_SIGN;
  if (*text == '(' && g_ascii_isdigit (text[1]) &&
      g_str_equal (text + 1 + strspn (text + 1, DIGITS ".,"), ")"))
    return SF_VALUE_PARENTHESES;
  return SF_VALUE_TEXT;
}

SfValueKind
sf_token_parse (const SfToken *self, SfDigitMarks marks, gint64 *value)
{
  const char *text = self->text + (self->text[0] == '-' || self->text[0] == '+');
  gboolean unclear = FALSE;
  SfValueKind kind;
  Decimal number;

  if (self->length >= sizeof self->text)
    return *text != '0' && text[strspn (text, DIGITS)] == '\0' ? SF_VALUE_TOO_LARGE : SF_VALUE_TEXT;

  number.n_digits = number.exponent = 0;
  text = take_digits (&number, text);
  if (*text != '\0') {
    const char *ungrouped = text;

    text = take_groups (&number, text, marks);
    if (*text == '.' || (*text == ',' && g_ascii_isdigit (text[1]))) {
      int n_whole = number.n_digits;

      unclear = *text == ',' &&
                (!(marks & SF_MARKS_DECIMAL_COMMA) || (text == ungrouped && is_group (text, ',')));
      text = take_digits (&number, text + 1);
      number.exponent = n_whole - number.n_digits;
    }
    text = take_exponent (&number, text);
  }

  if (number.n_digits == 0)
    return classify_other (self);
  if (*text != '\0')
    return g_str_equal (text, "-") ? SF_VALUE_TRAILING_MINUS : SF_VALUE_TEXT;
  if (unclear)
    return SF_VALUE_UNCLEAR_COMMA;

  kind = evaluate (&number, value);
  if (kind == SF_VALUE_WHOLE && self->text[0] == '-')
    *value = -*value;
  return kind;
}

gboolean
sf_token_is_numeric (const SfToken *self)
{
  gint64 value;
  SfValueKind kind = sf_token_parse (self, SF_MARKS_DECIMAL_COMMA | SF_MARKS_SPACE_GROUPS, &value);

  return kind != SF_VALUE_TEXT && kind != SF_VALUE_EMPTY && kind != SF_VALUE_LONE_SIGN;
}

gboolean
sf_token_is_placeholder (const SfToken *self)
{
  static const char *const placeholders[] = {
    "n/a", "na",  "n.a.", "nan",      "<na>",      "null", "nil",   "none",
    "inf", "tbd", "\\n",  "infinity", "undefined", "true", "false", "missing",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (placeholders); i++) {
    if (g_ascii_strcasecmp (self->text, placeholders[i]) == 0)
      return TRUE;
  }
  return self->text[0] == '#' && self->length > 1;
}

gboolean
sf_token_has_unclear_point (const SfToken *self)
{
  const char *text = self->text + (self->text[0] == '-' || self->text[0] == '+');
  gsize n_digits;

  if (self->length < strlen ("1.000") || *text == '0')
    return FALSE;
  n_digits = strspn (text, DIGITS);
  return n_digits >= 1 && n_digits <= 3 && g_str_equal (text + n_digits, ".000");
}

gboolean
sf_value_refuse (const SfText *text, SfExtent span, SfValueKind kind, GError **error)
{
  const char *const causes[] = {
    [SF_VALUE_TEXT] = N_ ("“%s” is not a number."),
    [SF_VALUE_EMPTY] = N_ ("A value is missing here."),
    [SF_VALUE_LONE_SIGN] = N_ ("“%s” needs a number right after it."),
    [SF_VALUE_FRACTION] = N_ ("“%s” is not a whole number."),
    [SF_VALUE_UNCLEAR_COMMA] = N_ (
        "“%s” could be one number or several. Write whole numbers without commas, and put a space between values."),
    [SF_VALUE_UNCLEAR_SPACE] = N_ (
        "“%s” could be one number or several. Write thousands without spaces, and put commas between values."),
    [SF_VALUE_TRAILING_MINUS] = N_ ("“%s” ends in a minus. Put the minus in front."),
    [SF_VALUE_PARENTHESES] = N_ (
        "“%s” could be a negative number. Write it without parentheses, with a minus if it is."),
    [SF_VALUE_TOO_LARGE] = text->reader->too_large,
    [SF_VALUE_TOO_SMALL] = text->reader->too_small,
  };
  g_autofree char *cause = sf_format_sentence (causes[kind], sf_excerpt (span).text);

  return sf_text_refuse (text, span, kind == SF_VALUE_TOO_LARGE ? SF_ERROR_LIMIT : SF_ERROR_INPUT,
                         error, "%s", cause);
}

gboolean
sf_refuse_count (const SfText *text, SfExtent span, gint64 count, gsize n_values, GError **error)
{
  return sf_text_refuse (text, span, SF_ERROR_INPUT, error,
                         ngettext ("The count is %s, but %s value follows.",
                                   "The count is %s, but %s values follow.", n_values),
                         sf_number (count).text, sf_number_grouped (n_values).text);
}
