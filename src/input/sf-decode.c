#include "input/sf-decode.h"

#include "base/sf-error.h"

#include <glib/gi18n.h>

#define BYTES_TO_SNIFF 4096
#define BYTES_AT_A_TIME (1 << 20)

static GBytes *
refuse_damage (const char *text, const char *damage, GError **error)
{
  guint line = 1;

  for (; text < damage; text++)
    line += *text == '\n' || (*text == '\r' && text[1] != '\n');
  sf_refuse (error, SF_ERROR_INPUT, _ ("Line %u is damaged, or was not saved as UTF-8."), line);
  return NULL;
}

/* Returns where the valid text ends, or where it noticed that it was cancelled. */
static const char *
skip_valid (const char *text, const char *end, GCancellable *cancellable)
{
  const char *piece = NULL;

  while (text != piece && !g_cancellable_is_cancelled (cancellable)) {
    piece = text;
    g_utf8_validate_len (piece, MIN (end - piece, BYTES_AT_A_TIME), &text);
  }
  return text;
}

GBytes *
sf_decode_text (GBytes *bytes, SfDecodeMode mode, GCancellable *cancellable, GError **error)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);
  g_autoptr (GBytes) text = NULL;
  const char *damage;
  char *converted;

  if (length >= 2 && (memcmp (data, "\xFF\xFE", 2) == 0 || memcmp (data, "\xFE\xFF", 2) == 0)) {
    /* Asking for the count lets the start of a file end in the middle of a character. */
    gsize n_read;

    data = converted =
        g_convert (data, (gssize) length, "UTF-8", data[0] == '\xFF' ? "UTF-16LE" : "UTF-16BE",
                   mode == SF_DECODE_LENIENT && length % 2 == 0 ? &n_read : NULL, &length, NULL);
    if (!converted) {
      sf_refuse (error, SF_ERROR_INPUT, _ ("The text is damaged, or was not saved as UTF-8."));
      return NULL;
    }
    text = g_bytes_new_take (converted, length);
  } else {
    text = g_bytes_ref (bytes);
  }

  if (length == 0 || (damage = skip_valid (data, data + length, cancellable)) == data + length)
    return g_steal_pointer (&text);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (memchr (data, '\0', MIN (length, BYTES_TO_SNIFF))) {
    sf_refuse (error, SF_ERROR_INPUT,
               _ ("The input is binary data, not text. Save it as plain text or CSV, in UTF-8."));
    return NULL;
  }
  if (mode == SF_DECODE_STRICT)
    return refuse_damage (data, damage, error);
  converted = g_utf8_make_valid (data, (gssize) length);
  return g_bytes_new_take (converted, strlen (converted));
}

char *
sf_decode_string (const char *bytes)
{
  return g_utf8_make_valid (bytes, -1);
}
