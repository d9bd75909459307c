/* The solvers of the flip game, and their pseudocode. */

#include "base/sf-error.h"
#include "engine/impartial/sf-grundy.h"
#include "engine/impartial/sf-heap-search.h"
#include "engine/impartial/sf-sorted-heaps.h"
#include "games/flip/sf-flip-rules.h"
#include "games/flip/sf-flip.h"
#include "teach/sf-grundy-table.h"
#include "teach/sf-listing.h"
#include "teach/sf-memo-table.h"
#include "teach/sf-narrators.h"

#include <glib/gi18n.h>

static void
write_search (const SfRules *rules, SfSolverFlags flags, SfListing *listing)
{
  g_autofree char *widths = sf_rule_name_counts (&rules->values[SF_FLIP_RULE_WIDTH]);
  gboolean sorted = (flags & SF_SOLVER_REDUCES) != 0;

  /* Translators: this and what follows is pseudocode. Keep each line within 44 characters. %s is
   * “2” or “1 or 2”. */
  sf_listing_add_win_search (
      listing, (flags & SF_SOLVER_STORES) != 0, sf_flip_unpack_rules (rules).misere,
      sorted ? _ ("wins(s):  # s is the run lengths, sorted") : _ ("wins(s):  # s is the string"),
      sf_phrase (sorted ? _ ("for each flip of %s, likeliest first:")
                        : _ ("for each flip of %s, from the left:"),
                 widths)
          .text,
      _ ("if not wins(s after the flip):"));
}

static void
write_recursion (const SfRules *rules, SfListing *listing)
{
  write_search (rules, sf_flip_recursion.flags, listing);
}

static void
write_memo (const SfRules *rules, SfListing *listing)
{
  write_search (rules, sf_flip_memo.flags, listing);
}

static void
write_runs (const SfRules *rules, SfListing *listing)
{
  write_search (rules, sf_flip_runs.flags, listing);
}

static void
write_grundy (const SfRules *rules, SfListing *listing)
{
  g_autofree char *widths = sf_rule_name_counts (&rules->values[SF_FLIP_RULE_WIDTH]);

  sf_listing_add (listing, SF_AT (OPEN), 0, _ ("for n in 0…longest run:"));
  sf_listing_add (listing, 0, 1, _ ("seen ← {}"));
  sf_listing_add (listing, 0, 1,
                  sf_phrase (_ ("for each a ≤ b left by flipping %s:"), widths).text);
  sf_listing_add (listing, SF_AT (TRY), 2, _ ("add g(a) xor g(b) to seen"));
  sf_listing_add (listing, SF_AT (STORE), 1, _ ("g(n) ← mex(seen)"));
  sf_listing_add (listing, SF_AT (PERIOD), 1, _ ("if a period is proved: leave the loop"));
  sf_listing_add (listing, SF_AT (SUM_START), 0, _ ("total ← 0"));
  sf_listing_add (listing, SF_AT (SUM_TERM), 0, _ ("for each run: total ← total xor g(size)"));
  if (sf_flip_is_ring (rules))
    sf_listing_add (listing, SF_AT (RING_OPEN) | SF_AT (RING_TRY) | SF_AT (RING_STORE), 0,
                    _ ("whole ring: total ← mex of g(what is left)"));
  sf_listing_add (listing, SF_AT (ANSWER), 0, _ ("return total ≠ 0"));
}

static gboolean
predict_recursion (const SfProblem *problem, SfBudget *budget, double *log10_calls)
{
  return sf_search_predict_calls (&sf_flip_memo, problem, budget, log10_calls);
}

static gboolean
has_normal_ending (const SfRules *rules, GError **error)
{
  if (!sf_flip_unpack_rules (rules).misere)
    return TRUE;
  g_set_error_literal (
      error, SF_ERROR, SF_ERROR_USAGE,
      _ ("The solver “grundy” is not valid under misère, where the xor of the runs does not tell who wins. Use “runs”."));
  return FALSE;
}

const SfSolver sf_flip_recursion = {
  .id = "recursion",
  .name = N_ ("Recursion"),
  .summary = N_ ("Tries the moves in order, and stops at the first that leaves the opponent lost."),
  .flags = SF_SOLVER_CALLS | SF_SOLVER_CUTS,
  .solve = sf_search_solve,
  .get_cost = sf_flip_get_recursion_cost,
  .predict_calls = predict_recursion,
  .encoding = &sf_flip_encoding,
  .write_listing = write_recursion,
  .narrator = &sf_win_narrator,
  .ask = sf_ask_about_wins,
};

const SfSolver sf_flip_memo = {
  .id = "memo",
  .name = N_ ("Memoization"),
  .summary = N_ ("Searches like recursion, but stores the answer for each string that it meets."),
  .flags = SF_SOLVER_CALLS | SF_SOLVER_STORES | SF_SOLVER_CUTS,
  .solve = sf_search_solve,
  .get_cost = sf_flip_get_memo_cost,
  .encoding = &sf_flip_encoding,
  .write_listing = write_memo,
  .narrator = &sf_win_narrator,
  .ask = sf_ask_about_wins,
  .new_table = sf_memo_table_new,
};

const SfSolver sf_flip_runs = {
  .id = "runs",
  .name = N_ ("Sorted runs"),
  .summary = N_ ("Searches with a memo, and treats strings with the same run lengths as one."),
  .flags = SF_SOLVER_CALLS | SF_SOLVER_STORES | SF_SOLVER_CUTS | SF_SOLVER_REDUCES,
  .solve = sf_heap_search_solve,
  .get_cost = sf_flip_get_runs_cost,
  .encoding = &sf_sorted_heaps_encoding,
  .write_listing = write_runs,
  .narrator = &sf_win_narrator,
  .ask = sf_ask_about_wins,
  .new_table = sf_memo_table_new,
  .oracle = &sf_heap_search_oracle,
  .table_hint =
      N_ ("Start with the shortest runs. Write “wins” or “loses” for the player to move."),
  .tree_hint =
      N_ ("Start at the bottom: the player to move wins if some move leaves the opponent lost."),
};

const SfSolver sf_flip_grundy = {
  .id = "grundy",
  .name = N_ ("Sprague–Grundy"),
  .summary = N_ ("Gives each run of pluses a Grundy value, and combines the runs by xor."),
  .flags = SF_SOLVER_STORES,
  .supports = has_normal_ending,
  .solve = sf_grundy_solve,
  .get_cost = sf_flip_get_grundy_cost,
  .write_listing = write_grundy,
  .narrator = &sf_grundy_narrator,
  .ask = sf_ask_about_grundy_values,
  .new_table = sf_grundy_table_new,
  .oracle = &sf_grundy_oracle,
  .table_hint = N_ (
      "A flip leaves two runs: note the xor of their values. The mex is the smallest number from 0 up that is missing from those notes."),
  .tree_hint = N_ (
      "Start at the bottom: the player to move loses exactly if the xor of the runs’ values is 0."),
};
