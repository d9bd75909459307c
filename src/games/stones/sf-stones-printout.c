#include "games/stones/sf-stones-printout.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "input/sf-decode.h"

#include <glib/gi18n.h>

#define SEPARATORS ",;|[](){}=:"
#define QUOTED_CHARACTERS 24
#define TOKENS_PER_POLL 4096

typedef struct {
  gint64 index;
  gint64 value;
} Entry;

typedef struct {
  const char *text;
  const char *at;
  gint64 next_index;
  GArray *entries;
} Scanner;

static gboolean
is_blank (const char *at)
{
  return g_unichar_isspace (g_utf8_get_char (at));
}

static gboolean
ends_token (const char *at)
{
  return *at == '\0' || strchr (SEPARATORS, *at) || is_blank (at);
}

static const char *
skip_token (const char *at)
{
  while (!ends_token (at))
    at = g_utf8_next_char (at);
  return at;
}

static const char *
skip_minus (const char *at)
{
  gunichar sign = g_utf8_get_char (at);

  return sign == 0x2212 || g_unichar_type (sign) == G_UNICODE_DASH_PUNCTUATION
             ? g_utf8_next_char (at)
             : at;
}

/* Whole numbers may come as 9.0 from languages that print all numbers so. */
static gboolean
parse_number (const char *token, const char *end, gint64 *value)
{
  const char *digits = *token == '+' ? token + 1 : skip_minus (token);
  gboolean negative = digits > token && *token != '+';
  char *rest;
  guint64 magnitude;

  if (!g_ascii_isdigit (*digits))
    return FALSE;
  magnitude = g_ascii_strtoull (digits, &rest, 10);
  if (*rest == '.')
    rest += 1 + strspn (rest + 1, "0");
  if (rest != end || magnitude > (guint64) G_MAXINT64 + negative)
    return FALSE;

  *value = (gint64) (negative ? -magnitude : magnitude);
  return TRUE;
}

/* A name, such as "dp" or "My table", runs up to a sign or a bracket on its line. */
static const char *
skip_name (const char *at)
{
  if (!g_unichar_isalpha (g_utf8_get_char (at)))
    return NULL;
  at += strcspn (at, SEPARATORS "\n");
  return *at != '\0' && strchr ("=:[({", *at) ? at : NULL;
}

static gboolean
refuse_token (const Scanner *self, const char *end, GError **error)
{
  glong length = MIN (g_utf8_strlen (self->at, end - self->at), QUOTED_CHARACTERS);
  g_autofree char *token = g_utf8_substring (self->at, 0, length);
  guint line = 1;

  for (const char *at = self->text; at < self->at; at++)
    line += *at == '\n';
  g_set_error (error, SF_ERROR, SF_ERROR_INPUT,
               _ ("“%s” in line %u is not a whole number of 64 bits."), token, line);
  return FALSE;
}

static gboolean
scan_token (Scanner *self, GError **error)
{
  const char *end = skip_token (self->at);
  const char *after = end + strspn (end, " \t])");
  gint64 number;

  if (!parse_number (self->at, end, &number)) {
    const char *after_name = skip_name (self->at);

    if (!after_name)
      return refuse_token (self, end, error);
    end = after_name;
  } else if (*after == '=' || *after == ':') {
    /* Before a whole list, as in "dp[5] = {…}", it is a size and not an index. */
    after += 1 + strspn (after + 1, " \t\r\n");
    if (*after != '[' && *after != '{')
      self->next_index = number;
  } else {
    g_array_append_vals (self->entries, &(Entry){ self->next_index, number }, 1);
    self->next_index += self->next_index < G_MAXINT64;
  }
  self->at = end;
  return TRUE;
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  gint64 left = ((const Entry *) a)->index;
  gint64 right = ((const Entry *) b)->index;

  return (left > right) - (left < right);
}

/* The sort is stable, so of a cell that was printed twice the later value counts. */
static GArray *
arrange (GArray *entries, GError **error)
{
  g_autoptr (GArray) values = g_array_sized_new (FALSE, FALSE, sizeof (gint64), entries->len);

  g_array_sort (entries, compare_entries);
  for (guint i = 0; i < entries->len; i++) {
    Entry entry = g_array_index (entries, Entry, i);

    if (entry.index < 0 || entry.index > values->len) {
      g_set_error (error, SF_ERROR, SF_ERROR_INPUT,
                   _ ("The table has a value for dp[%s], but dp[%u] should come next."),
                   sf_number (entry.index).text, values->len);
      return NULL;
    }
    g_array_set_size (values, (guint) entry.index + 1);
    g_array_index (values, gint64, entry.index) = entry.value;
  }
  return g_steal_pointer (&values);
}

GArray *
sf_stones_read_printout (const char *text, gsize max, GCancellable *cancellable, GError **error)
{
  g_autofree char *valid = sf_decode_string (text);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  Scanner self = { valid, valid, 0, entries };

  for (gsize n_tokens = 0; *self.at != '\0'; n_tokens++) {
    if (n_tokens % TOKENS_PER_POLL == 0 &&
        g_cancellable_set_error_if_cancelled (cancellable, error))
      return NULL;

    if (ends_token (self.at))
      self.at = g_utf8_next_char (self.at);
    else if (!scan_token (&self, error))
      return NULL;

    if (entries->len > max) {
      g_set_error_literal (error, SF_ERROR, SF_ERROR_INPUT,
                           _ ("The table has far more values than there are stones."));
      return NULL;
    }
  }
  return arrange (entries, error);
}
