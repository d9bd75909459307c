/* The solvers of the heap games, and their pseudocode. */

#include "base/sf-error.h"
#include "base/sf-number.h"
#include "engine/impartial/sf-grundy.h"
#include "engine/impartial/sf-heap-board.h"
#include "engine/impartial/sf-heap-search.h"
#include "games/heaps/sf-heaps-game.h"
#include "games/heaps/sf-heaps-rules.h"
#include "teach/sf-grundy-table.h"
#include "teach/sf-listing.h"
#include "teach/sf-memo-table.h"
#include "teach/sf-narrators.h"

#include <glib/gi18n.h>

#define LARGEST_SEARCHED 1000000

static void
write_search (const SfRules *rules, gboolean stores, SfListing *listing)
{
  sf_listing_add_win_search (listing, stores, sf_heaps_unpack_rules (rules).misere,
                             /* Translators: pseudocode. Keep each line within 44 characters. */
                             _ ("wins(s):  # s is the heaps"),
                             _ ("for each heap, and each move there:"),
                             _ ("if not wins(s after the move):"));
}

static void
write_recursion (const SfRules *rules, SfListing *listing)
{
  write_search (rules, FALSE, listing);
}

static void
write_memo (const SfRules *rules, SfListing *listing)
{
  write_search (rules, TRUE, listing);
}

static void
write_grundy (const SfRules *rules, SfListing *listing)
{
  SfHeapRules heaps = sf_heaps_unpack_rules (rules);
  gboolean splits = sf_heap_rules_split (&heaps);

  sf_listing_add (listing, SF_AT (OPEN), 0, _ ("for n in 0…largest heap:"));
  sf_listing_add (listing, 0, 1, _ ("seen ← {}"));
  sf_listing_add (listing, 0, 1,
                  splits ? _ ("for each a ≤ b that a move leaves of n:")
                         : _ ("for each b that a move leaves of n:"));
  sf_listing_add (listing, SF_AT (TRY), 2,
                  splits ? _ ("add g(a) xor g(b) to seen") : _ ("add g(b) to seen"));
  sf_listing_add (listing, SF_AT (STORE), 1, _ ("g(n) ← mex(seen)"));
  if (sf_grundy_has_formula (&heaps))
    sf_listing_add (
        listing, SF_AT (PERIOD), 1,
        sf_phrase (_ ("if n = %d: leave the rest to a formula"), SF_VALUES_BEFORE_FORMULA).text);
  else if (sf_heap_rules_may_have_period (&heaps))
    sf_listing_add (listing, SF_AT (PERIOD), 1, _ ("if a period is proved: leave the loop"));
  sf_listing_add (listing, SF_AT (SUM_START), 0, _ ("total ← 0"));
  sf_listing_add (listing, SF_AT (SUM_TERM), 0, _ ("for each heap: total ← total xor g(size)"));
  if (heaps.misere)
    sf_listing_add (listing, 0, 0, _ ("goal ← 0 if two heaps exceed 1, else 1"));
  sf_listing_add (listing, SF_AT (ANSWER), 0,
                  heaps.misere ? _ ("return total ≠ goal") : _ ("return total ≠ 0"));
}

/* A search takes a heap apart counter by counter, so it would fill the memory before it failed. */
static gboolean
search (SfSolution *solution, SfBudget *budget, SfTrace *trace, GError **error)
{
  g_autoptr (SfState) state = sf_state_new (&solution->problem, NULL);
  SfHeap largest = sf_state_find_largest_heap (state);

  if (largest.size > LARGEST_SEARCHED)
    return sf_refuse (
        error, SF_ERROR_LIMIT,
        _ ("A search has a limit of %s counters in a heap, and the heap at index %s has %s."),
        sf_number_grouped (LARGEST_SEARCHED).text, sf_number_grouped (largest.start).text,
        sf_number_grouped (largest.size).text);
  return (solution->solver->oracle ? sf_heap_search_solve : sf_search_solve) (solution, budget,
                                                                              trace, error);
}

static gboolean
is_decided_by_xor (const SfRules *rules, GError **error)
{
  SfHeapRules heaps = sf_heaps_unpack_rules (rules);

  return !heaps.misere || sf_heap_rules_are_nim (&heaps) ||
         sf_refuse (
             error, SF_ERROR_USAGE,
             _ ("Under misère the solver “grundy” is valid for Nim alone: in other games the xor of the heaps does not tell who wins. Use “memo”."));
}

const SfSolver sf_heaps_recursion = {
  .id = "recursion",
  .name = N_ ("Recursion"),
  .summary = N_ ("Tries the moves in order, and stops at the first that leaves the opponent lost."),
  .flags = SF_SOLVER_CALLS | SF_SOLVER_CUTS,
  .solve = search,
  .get_cost = sf_heaps_get_recursion_cost,
  .encoding = &sf_heaps_encoding,
  .write_listing = write_recursion,
  .narrator = &sf_win_narrator,
  .ask = sf_ask_about_wins,
};

const SfSolver sf_heaps_memo = {
  .id = "memo",
  .name = N_ ("Memoization"),
  .summary =
      N_ ("Searches like recursion, but stores the answer for each set of heaps that it meets."),
  .flags = SF_SOLVER_CALLS | SF_SOLVER_STORES | SF_SOLVER_CUTS,
  .solve = search,
  .get_cost = sf_heaps_get_memo_cost,
  .encoding = &sf_heaps_encoding,
  .write_listing = write_memo,
  .narrator = &sf_win_narrator,
  .ask = sf_ask_about_wins,
  .new_table = sf_memo_table_new,
  .oracle = &sf_heap_search_oracle,
  .table_hint =
      N_ ("Start with the smallest heaps. Write “wins” or “loses” for the player to move."),
  .tree_hint =
      N_ ("Start at the bottom: the player to move wins if some move leaves the opponent lost."),
};

const SfSolver sf_heaps_grundy = {
  .id = "grundy",
  .name = N_ ("Sprague–Grundy"),
  .summary = N_ ("Gives each heap a Grundy value, and combines the heaps by xor."),
  .flags = SF_SOLVER_STORES,
  .supports = is_decided_by_xor,
  .solve = sf_grundy_solve,
  .get_cost = sf_heaps_get_grundy_cost,
  .write_listing = write_grundy,
  .narrator = &sf_grundy_narrator,
  .ask = sf_ask_about_grundy_values,
  .new_table = sf_grundy_table_new,
  .oracle = &sf_grundy_oracle,
  .table_hint = N_ (
      "Note the value of what each move leaves: for two heaps, the xor of their values. The mex is the smallest number from 0 up that is missing from those notes."),
  .tree_hint =
      N_ ("Start at the bottom: the player to move wins if some move leaves the opponent lost."),
};
