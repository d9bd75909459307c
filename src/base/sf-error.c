#include "base/sf-error.h"

G_DEFINE_QUARK (sf - error - quark, sf_error)

gboolean
sf_refuse (GError **error, SfError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (SF_ERROR, (int) code, format, arguments));
  va_end (arguments);
  return FALSE;
}
