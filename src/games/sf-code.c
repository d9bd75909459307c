#include "games/sf-code.h"

#include "games/sf-code-resources.h"

SfListing *
sf_code_find (const SfNamedProblem *problem, const SfSolver *solver, const SfLanguage *language)
{
  g_autofree char *path =
      g_strdup_printf ("/org/stoneflip/Stoneflip/games/%s/code/%s-%s.%s", problem->game_id,
                       problem->id, solver->id, language->extension);
  g_autoptr (GBytes) source = g_resource_lookup_data (sf_code_get_resource (), path, 0, NULL);

  return source ? sf_listing_new_from_source (g_bytes_get_data (source, NULL), language) : NULL;
}

gboolean
sf_code_has_language (const SfLanguage *language)
{
  for (const SfNamedProblem *problem = sf_named_problems; problem->id; problem++) {
    for (const SfSolver *const *solver = sf_named_problem_get_game (problem)->solvers; *solver;
         solver++) {
      g_autoptr (SfListing) listing = sf_code_find (problem, *solver, language);

      if (listing)
        return TRUE;
    }
  }
  return FALSE;
}

SfListing *
sf_code_choose (const SfRules *rules, const SfNamedProblem *problem, const SfSolver *solver,
                const SfLanguage *language)
{
  SfListing *listing = language && problem ? sf_code_find (problem, solver, language) : NULL;

  for (const SfNamedProblem *other = sf_named_problems; language && !listing && other->id;
       other++) {
    if (sf_named_problem_has_rules (other, rules))
      listing = sf_code_find (other, solver, language);
  }
  return listing ? listing : sf_solver_new_listing (solver, rules);
}
