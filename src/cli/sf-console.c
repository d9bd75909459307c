#include "cli/sf-console.h"

#include "base/sf-error.h"
#include "input/sf-decode.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <stdio.h>

static int output_errno;

SfExitStatus
sf_exit_status_for (const GError *error)
{
  if (error->domain == G_OPTION_ERROR || g_error_matches (error, SF_ERROR, SF_ERROR_USAGE))
    return SF_EXIT_USAGE;
  if (g_error_matches (error, SF_ERROR, SF_ERROR_LIMIT) ||
      g_error_matches (error, SF_ERROR, SF_ERROR_BUDGET))
    return SF_EXIT_LIMIT;
  return SF_EXIT_FAILURE;
}

char *
sf_console_encode (const char *text)
{
  g_autofree char *valid = sf_decode_string (text);
  char *converted = g_locale_from_utf8 (valid, -1, NULL, NULL, NULL);

  return converted ? converted : g_str_to_ascii (valid, "C");
}

static void
write_output (const char *bytes)
{
  if (output_errno == 0 && fputs (bytes, stdout) == EOF)
    output_errno = errno;
}

static G_GNUC_PRINTF (1, 0) char *format_encoded (const char *format, va_list arguments)
{
  g_autofree char *text = g_strdup_vprintf (format, arguments);

  return sf_console_encode (text);
}

void
sf_console_print (const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = format_encoded (format, arguments);
  va_end (arguments);
  write_output (text);
}

void
sf_console_print_data (const char *line)
{
  write_output (line);
  write_output ("\n");
}

void
sf_console_remark (const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = format_encoded (format, arguments);
  va_end (arguments);
  fprintf (stderr, "%s: %s\n", g_get_prgname (), text);
}

gboolean
sf_console_is_broken (void)
{
  return output_errno != 0;
}

gboolean
sf_console_flush (GError **error)
{
  if (output_errno == 0 && fflush (stdout) == EOF)
    output_errno = errno;
  if (output_errno == 0)
    return TRUE;
  /* Translators: %s is the system's own words, such as "No space left on device". */
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (output_errno),
               _ ("The output could not be written: %s."), g_strerror (output_errno));
  return FALSE;
}
