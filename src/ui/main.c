#include "config.h"

#include "ui/shell/sf-application.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_prgname ("stoneflip");
  g_set_application_name ("Stoneflip");

  /* A file that outgrows a quota gets a message, where this would end the program. */
  signal (SIGXFSZ, SIG_IGN);

  return sf_application_main (argv);
}
