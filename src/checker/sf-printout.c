#include "checker/sf-printout.h"

#define CONTROL_PICTURES 0x2400
#define REPLACEMENT_CHARACTER 0xFFFD
#define LONGEST_LINE 200
#define MOST_LINES 20

char *
sf_printout_to_text (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *valid = g_utf8_make_valid (size > 0 ? data : "", (gssize) size);
  GString *text = g_string_sized_new (size);

  for (const char *c = valid; *c; c = g_utf8_next_char (c)) {
    gunichar character = g_utf8_get_char (c);
    GUnicodeType type = g_unichar_type (character);

    if (character == '\r' && c[1] == '\n')
      continue;
    /* Formatting characters can turn the text after them around. */
    if (character != '\n' && character != '\t' &&
        (type == G_UNICODE_CONTROL || type == G_UNICODE_FORMAT))
      character = character < ' ' ? CONTROL_PICTURES + character : REPLACEMENT_CHARACTER;
    g_string_append_unichar (text, character);
  }
  return g_string_free (text, FALSE);
}

static char *
cut_line (const char *line)
{
  if (g_utf8_strlen (line, -1) <= LONGEST_LINE)
    return g_strdup (line);
  return g_strdup_printf ("%.*s…", (int) (g_utf8_offset_to_pointer (line, LONGEST_LINE) - line),
                          line);
}

char *
sf_printout_to_line (GBytes *bytes)
{
  g_autofree char *text = sf_printout_to_text (bytes);

  return cut_line (g_strstrip (g_strdelimit (text, "\n\t", ' ')));
}

char *
sf_printout_shorten (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return sf_printout_to_line (bytes);
}

char *
sf_printout_get_start (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text + strspn (text, "\n"), "\n", MOST_LINES + 1);
  g_autoptr (GString) start = g_string_new (NULL);

  for (guint i = 0; lines[i]; i++) {
    g_autofree char *line = cut_line (i == MOST_LINES && *lines[i] ? "…" : lines[i]);

    g_string_append_printf (start, "%s\n", line);
  }
  return *g_strchomp (start->str) ? g_strdup (start->str) : NULL;
}

char *
sf_printout_trim_sanitizer (const char *messages)
{
  const char *report = strstr (messages, "ERROR: AddressSanitizer");
  g_autoptr (GRegex) noise =
      g_regex_new ("^ *#\\d+ (?!.*/solution\\.).*\\n|^\\n|^SUMMARY(?s:.*)|^==\\d+==|"
                   " (on|at) (unknown )?(address )?0x.*| \\[0x.*|0x\\w+ in |"
                   "\\S*/(?=solution\\.)",
                   G_REGEX_MULTILINE, 0, NULL);

  return report ? g_regex_replace_literal (noise, report, -1, 0, "", 0, NULL) : g_strdup (messages);
}

static char *
capture (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, text, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

char *
sf_printout_find_error (const char *messages, guint *line)
{
  static const char *const errors[] = {
    "^ *what\\(\\): +(.+)",
    "ERROR: (AddressSanitizer: .+?)(?: on .*| \\(pc .*)?$",
    "^\\S+: (?:fatal |runtime )?error(?: CS\\d+)?: (.+)",
    "^solution\\.\\w+:\\d+: (.+)",
    "(undefined reference .+|\\w+Exception.*)",
    "(\\S.*)\\s*\\z",
  };
  g_autofree char *number =
      capture ("solution\\.\\w+[:(](\\d+)[\\d:,)]* (?:fatal |runtime )?error", messages);

  if (!number)
    number = capture ("solution\\.\\w+:(\\d+)", messages);
  *line = number ? (guint) g_ascii_strtoull (number, NULL, 10) : 0;

  for (gsize i = 0; i < G_N_ELEMENTS (errors); i++) {
    g_autofree char *error = capture (errors[i], messages);

    if (error)
      return sf_printout_shorten (error);
  }
  return NULL;
}
