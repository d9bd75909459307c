#include "games/flip/sf-flip-summary.h"

#include "games/flip/sf-flip-answers.h"
#include "games/flip/sf-flip-moves.h"
#include "games/flip/sf-flip-names.h"

#include <glib/gi18n.h>

#define MOVES_NAMED 3
/* No further move is named once the list is this long. */
#define LIST_BYTES 20

static char *
write_xor (const SfFlipAnswers *answers)
{
  gboolean abridged = answers->n_terms > G_N_ELEMENTS (answers->first_terms);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < (abridged ? 3 : answers->n_terms); i++)
    g_string_append_printf (text, "%s%u", i > 0 ? " xor " : "", answers->first_terms[i]);
  if (abridged)
    g_string_append (text, " xor …");
  return g_string_free (text, FALSE);
}

static char *
explain_total (const SfSolution *solution)
{
  const SfFlipAnswers *answers = solution->data;
  guint total = (guint) solution->grundy;
  g_autofree char *terms = NULL;

  if (answers->longest.closed)
    terms = g_strdup (sf_flip_name_value (SF_FLIP_RING_KEY).text);
  else if (answers->n_terms == 1)
    terms = g_strdup (sf_flip_name_value (answers->longest.length).text);
  else
    terms = write_xor (answers);

  if (total == 0)
    /* Translators: %s is “3 xor 3” or “g(5)”. */
    return g_strdup_printf (_ ("%s = 0, and every move leaves Player 2 a value that is not zero."),
                            terms);
  /* Translators: as in “3 xor 2 = 1, not zero.” */
  return g_strdup_printf (_ ("%s = %u, not zero."), terms, total);
}

static char *
name_best_moves (const SfSolution *solution)
{
  g_autoptr (GString) list = g_string_new (NULL);
  guint named = 0;

  for (; named < MIN (solution->n_best_moves, MOVES_NAMED) && list->len < LIST_BYTES; named++)
    g_string_append_printf (
        list, "%s%s", named > 0 ? ", " : "",
        sf_flip_move_get_name (solution->best_moves[named], solution->problem.position->length)
            .text);

  if (named < solution->n_best_moves)
    /* Translators: %s is a list of cells, such as “0–1, 4–5, 7–8”. */
    return g_strdup_printf (_ ("Winning moves: flip %s and more."), list->str);
  return g_strdup_printf (ngettext ("A winning move: flip %s.", "Winning moves: flip %s.", named),
                          list->str);
}

/* Without reading the string, which may be long. */
static gboolean
has_moves (const SfSolution *solution, const SfFlipRules *rules)
{
  if (solution->grundy >= 0)
    return ((const SfFlipAnswers *) solution->data)->longest.length >= rules->narrowest;
  return solution->calls > 1;
}

char *
sf_flip_summarize (const SfSolution *solution)
{
  SfFlipRules rules = sf_flip_rules_unpack (solution->problem.rules);
  g_autofree char *reason = NULL;
  g_autofree char *moves = NULL;

  if (!has_moves (solution, &rules))
    return g_strdup (rules.misere ? _ ("Player 1 has no move, and whoever cannot move wins.")
                                  : _ ("Player 1 has no move, and whoever cannot move loses."));

  if (solution->grundy >= 0)
    reason = explain_total (solution);
  else if (solution->value > 0)
    reason = g_strdup (_ ("Player 1 can leave Player 2 a lost position."));
  else
    reason = g_strdup (_ ("Every move leaves Player 2 a won position."));

  if (solution->n_best_moves == 0)
    return g_steal_pointer (&reason);
  moves = name_best_moves (solution);
  return g_strjoin (" ", reason, moves, NULL);
}
