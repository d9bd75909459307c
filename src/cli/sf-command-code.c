#include "base/sf-error.h"
#include "cli/sf-invocation.h"
#include "games/sf-code.h"

#include <glib/gi18n.h>

static const SfFlag code_flags[] = {
  { "--problem", N_ ("ID"), N_ ("The judge’s problem to solve") },
  { "--solver", N_ ("NAME"), N_ ("Use this solver") },
  { "--language", SF_LANGUAGE_CHOICES, N_ ("The language, in place of pseudocode") },
  { NULL },
};

/* Says which programs there are instead. */
static void
refuse (const SfNamedProblem *problem, const SfSolver *wanted, const SfLanguage *language,
        GError **error)
{
  g_autoptr (GString) others = g_string_new (NULL);

  for (const SfSolver *const *solver = sf_named_problem_get_game (problem)->solvers; *solver;
       solver++) {
    gsize start = others->len;

    for (const SfLanguage *other = sf_languages; other->id; other++) {
      g_autoptr (SfListing) listing = sf_code_find (problem, *solver, other);

      if (listing && others->len == start)
        g_string_append_printf (others, "%s%s (%s", start > 0 ? ", " : "", (*solver)->id,
                                other->id);
      else if (listing)
        g_string_append_printf (others, ", %s", other->id);
    }
    g_string_append (others, others->len > start ? ")" : "");
  }

  if (others->len > 0)
    sf_refuse (error, SF_ERROR_USAGE,
               /* Translators: a problem, a language, a solver, and a list as “table (python)”. */
               _ ("“%s” has no program in %s for the solver “%s”. It has: %s."), problem->id,
               language->name, wanted->id, others->str);
  else
    sf_refuse (error, SF_ERROR_USAGE, _ ("“%s” has only pseudocode. Leave out --language."),
               problem->id);
}

static void
print_code (SfFlags *flags, const SfNamedProblem *problem, const SfLanguage *language,
            GError **error)
{
  g_autoptr (SfRules) rules = sf_named_problem_new_rules (problem);
  const SfSolver *solver = sf_solver_find (
      rules->game, sf_flags_get_text (flags, "--solver", rules->game->default_solver (rules)->id),
      error);
  g_autoptr (SfListing) listing = NULL;
  g_autofree char *text = NULL;

  if (!solver)
    return;
  listing =
      language ? sf_code_find (problem, solver, language) : sf_solver_new_listing (solver, rules);
  if (language && !listing) {
    refuse (problem, solver, language, error);
    return;
  }
  text = sf_listing_to_string (listing);
  sf_console_print ("%s", text);
}

static void
run (SfInvocation *invocation, GError **error)
{
  SfFlags *flags = invocation->flags;
  const SfLanguage *language = NULL;
  const SfNamedProblem *problem;

  if (invocation->operands[0]) {
    sf_refuse (error, SF_ERROR_USAGE, _ ("This command takes no arguments."));
    return;
  }
  if (!sf_flags_require (flags, "--problem", error) ||
      !sf_flags_get_language (flags, &language, error))
    return;
  problem = sf_named_problem_find (sf_flags_get_text (flags, "--problem", NULL), error);
  if (problem)
    print_code (flags, problem, language, error);
}

const SfCommand sf_code_command = {
  .name = "code",
  .parameters = N_ ("--problem ID [OPTION…]"),
  .summary = N_ ("Print a solution of a judge’s problem"),
  .flags = code_flags,
  .run = run,
};
