#include "base/sf-error.h"
#include "cli/sf-invocation.h"

#include <glib/gi18n.h>

static void
run (SfInvocation *invocation, GError **error)
{
  if (invocation->operands[0]) {
    sf_refuse (error, SF_ERROR_USAGE, _ ("This command takes no arguments."));
    return;
  }

  for (const SfNamedProblem *problem = sf_named_problems; problem->id; problem++) {
    g_autoptr (SfRules) rules = sf_named_problem_new_rules (problem);
    g_autofree char *sentences = sf_rules_describe (rules, SF_WORDS_FULL);

    sf_console_print ("%-17s  %s (%s)\n%19s%s %s\n", problem->id, problem->title,
                      sf_named_problem_get_source (problem).text, "", sentences, _ (problem->task));
  }
}

const SfCommand sf_problems_command = {
  .name = "problems",
  .parameters = N_ ("[OPTION…]"),
  .summary = N_ ("List the judges’ problems that --problem can name"),
  .flags = (const SfFlag[]){ { NULL } },
  .run = run,
};
