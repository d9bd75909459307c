#include "config.h"

#include "base/sf-error.h"
#include "cli/sf-invocation.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

static const SfCommand *const commands[] = {
  &sf_solve_command,  &sf_problems_command, &sf_code_command,      &sf_check_command,
  &sf_export_command, &sf_random_command,   &sf_worksheet_command,
};

static void
print_help (void)
{
  sf_console_print (
      "%s\n  %s %s\n\n%s\n\n%s\n", _ ("Usage:"), g_get_prgname (), _ ("COMMAND [ARGUMENT…]"),
      _ ("Solves games of stones, flips and heaps without a display."), _ ("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    sf_console_print ("  %-11s  %s\n", commands[i]->name, _ (commands[i]->summary));
  sf_console_print ("\n%s\n  %-11s  %s\n  %-11s  %s\n", _ ("Options:"), "-h, --help",
                    _ ("Print this help; after a command, its options"), "--version",
                    _ ("Print the version"));
}

static SfExitStatus
report_failure (const GError *error, const SfCommand *command)
{
  SfExitStatus status = sf_exit_status_for (error);

  sf_console_remark ("%s", error->message);
  if (status == SF_EXIT_USAGE) {
    g_autofree char *call = g_strjoin (" ", g_get_prgname (), command ? command->name : NULL, NULL);

    /* Translators: %s is a command, such as "stoneflip-cli solve". */
    sf_console_remark (_ ("Run “%s --help” to see how it is used."), call);
  } else if (g_error_matches (error, SF_ERROR, SF_ERROR_BUDGET) && command &&
             command->input == SF_INPUT_POSITION) {
    sf_console_remark (_ ("--max-calls and --max-memory set the budgets."));
  }
  return status;
}

static SfExitStatus
run_command (char **arguments)
{
  g_auto (SfInvocation) invocation = { SF_EXIT_SUCCESS };
  g_autoptr (GError) error = NULL;
  const SfCommand *command = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    if (g_strcmp0 (commands[i]->name, arguments[0]) == 0)
      command = commands[i];
  }

  if (!arguments[0])
    sf_refuse (&error, SF_ERROR_USAGE, _ ("A command is missing."));
  else if (!command)
    sf_refuse (&error, SF_ERROR_USAGE, _ ("There is no command “%s”."), arguments[0]);
  else if (sf_invocation_parse (&invocation, command, arguments, &error))
    command->run (&invocation, &error);
  return error ? report_failure (error, command) : invocation.status;
}

int
main (int argc, char **argv)
{
  char **arguments = argc > 0 ? argv + 1 : argv;
  g_autoptr (GError) error = NULL;
  SfExitStatus status = SF_EXIT_SUCCESS;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_prgname ("stoneflip-cli");

  /* Output that cannot be written gets a message, where these would end the program in silence. */
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);

  if (g_strcmp0 (arguments[0], "--help") == 0 || g_strcmp0 (arguments[0], "-h") == 0)
    print_help ();
  else if (g_strcmp0 (arguments[0], "--version") == 0)
    sf_console_print ("%s %s\n", g_get_prgname (), PACKAGE_VERSION);
  else
    status = run_command (arguments);

  return (int) (sf_console_flush (&error) ? status : report_failure (error, NULL));
}
