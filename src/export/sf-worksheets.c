#include "export/sf-worksheets.h"

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "engine/sf-play.h"
#include "export/sf-exercise.h"

#include <glib/gi18n.h>

#define MAX_TRIES 300
/* For this many tries, a position must offer a real choice. */
#define CHOOSY_TRIES 100
#define CHOICE 3

gsize
sf_worksheets_suggest_length (SfRules *rules)
{
  return MIN (rules->game->notation->suggest_length (rules), SF_MAX_SHEET_LENGTH);
}

gboolean
sf_worksheets_are_same (const SfWorksheetOptions *a, const SfWorksheetOptions *b)
{
  return sf_rules_equal (a->rules, b->rules) && a->seed == b->seed && a->n_sheets == b->n_sheets &&
         a->positions.length == b->positions.length && a->positions.low == b->positions.low &&
         a->positions.high == b->positions.high && a->positions.filter == b->positions.filter;
}

/* Draws until a position is new, has a move to find, and fits the page. */
static SfExercise *
find_exercise (const SfWorksheetOptions *options, GRand *rand, GHashTable *seen, SfBudget *budget,
               GError **error)
{
  gboolean too_large = FALSE;

  for (guint i = 0; i < MAX_TRIES; i++) {
    g_autoptr (SfPosition) position =
        sf_random_position (options->rules, &options->positions, rand, budget, error);
    SfProblem problem = { position, options->rules };
    g_autoptr (GError) refusal = NULL;
    SfExercise *exercise;

    if (!position)
      return NULL;
    if (sf_problem_get_status (&problem, sf_variation_empty ()).n_moves <
            (i < CHOOSY_TRIES ? CHOICE : 1) ||
        !g_hash_table_add (seen, sf_position_format (position)))
      continue;

    exercise = sf_exercise_new (&problem, budget, &refusal);
    if (exercise)
      return exercise;
    if (!g_error_matches (refusal, SF_ERROR, SF_ERROR_LIMIT)) {
      g_propagate_error (error, g_steal_pointer (&refusal));
      return NULL;
    }
    too_large = TRUE;
  }

  sf_refuse (error, SF_ERROR_LIMIT,
             too_large ? _ ("The table or the tree does not fit on a sheet. Choose a "
                            "shorter length, or rules with fewer moves.")
                       : _ ("There are too few different positions of this kind. Choose "
                            "a greater length, or fewer sheets."));
  return NULL;
}

gboolean
sf_worksheets_make (const SfWorksheetOptions *options, SfBudget *budget, GBytes **sheets,
                    GBytes **key, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GRand) rand = sf_random_new (options->seed);
  g_autoptr (SfPages) task_pages = sf_pages_new (options->paper, FALSE);
  g_autoptr (SfPages) key_pages = sf_pages_new (options->paper, FALSE);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, options->seed);

  if (options->n_sheets > SF_MAX_SHEETS)
    return sf_refuse (error, SF_ERROR_LIMIT, _ ("The number of sheets has a limit of %s."),
                      sf_number (SF_MAX_SHEETS).text);
  if (options->positions.length > SF_MAX_SHEET_LENGTH)
    return sf_refuse (error, SF_ERROR_LIMIT,
                      _ ("The length of a position on a sheet has a limit of %s."),
                      sf_number (SF_MAX_SHEET_LENGTH).text);

  for (guint number = 1; number <= options->n_sheets; number++) {
    g_autoptr (SfExercise) exercise = find_exercise (options, rand, seen, budget, error);
    /* Translators: the foot of a worksheet. The seed is the number that makes it again. */
    g_autofree char *footer = g_strdup_printf (_ ("Sheet %u, seed %s"), number, seed);

    if (!exercise)
      return FALSE;
    sf_pages_turn (task_pages, footer);
    sf_exercise_add_tasks (exercise, number, task_pages);
    sf_pages_turn (key_pages, footer);
    if (!sf_exercise_add_answers (exercise, number, key_pages, error))
      return FALSE;
  }

  *sheets = sf_pages_write (task_pages, _ ("Worksheets"), FALSE, budget->cancellable, error);
  *key = *sheets ? sf_pages_write (key_pages, _ ("Answer key"), FALSE, budget->cancellable, error)
                 : NULL;
  if (!*key)
    g_clear_pointer (sheets, g_bytes_unref);
  return *key != NULL;
}
