/* The solvers of the stone game, and their pseudocode. */

#include "engine/sf-search.h"
#include "engine/sf-tabulation.h"
#include "games/stones/sf-stones-rules.h"
#include "games/stones/sf-stones.h"
#include "teach/sf-listing.h"
#include "teach/sf-narrators.h"

#include <glib/gi18n.h>

#define RANGES_IN_A_LINE 3

/* How the pseudocode writes a state, for each shape of the table. */
typedef struct {
  const char *arguments;
  const char *cell;
  const char *first_cell;
  const char *next_arguments; /* after a move */
  const char *next_cell;
} Names;

static Names
get_names (const SfRules *rules)
{
  SfStones row = sf_stones_unpack_rules (rules);

  if (row.growing)
    return (Names){ "i, M", "dp[i][M]", "dp[0][M]", "j, m", "dp[j][m]" };
  if (row.ends)
    /* Translators: in pseudocode, the stones that a move leaves, as in "lead(rest)". */
    return (Names){ "i, j", "dp[i][j]", "dp[0][n−1]", C_ ("pseudocode", "rest"), _ ("dp[rest]") };
  return (Names){ "i", "dp[i]", "dp[0]", "i+k", "dp[i+k]" };
}

static void
add_head (const SfRules *rules, const char *more_arguments, SfListing *listing)
{
  SfStones row = sf_stones_unpack_rules (rules);

  sf_listing_add (listing, SF_AT (CALL), 0,
                  sf_phrase ("lead(%s%s):", get_names (rules).arguments, more_arguments).text);
  if (sf_stones_smallest_take (&row) > 1)
    /* Translators: this and what follows is pseudocode. Keep each line within 44 characters. */
    sf_listing_add (listing, SF_AT (BASE), 1, _ ("if no move fits: return 0"));
  else
    sf_listing_add (listing, SF_AT (BASE), 1,
                    sf_phrase (_ ("if %s: return 0"), row.ends ? "i > j" : "i = n").text);
}

/* `reply` is how the opponent's lead is found. */
static void
add_loop (const SfRules *rules, const char *reply, SfListing *listing)
{
  SfStones row = sf_stones_unpack_rules (rules);
  g_autofree char *takes = sf_stones_list_takes (rules, "…", RANGES_IN_A_LINE);

  sf_listing_add (listing, 0, 1, _ ("best ← −∞"));
  sf_listing_add (
      listing, 0, 1,
      sf_phrase (row.ends ? _ ("for k in %s, from each end:") : _ ("for k in %s with i + k ≤ n:"),
                 takes)
          .text);
  sf_listing_add (listing, 0, 2,
                  row.scores_rest ? _ ("s ← sum of the stones left")
                                  : _ ("s ← sum of the k stones taken"));
  if (row.growing)
    sf_listing_add (listing, 0, 2, "j ← i + k; m ← max(M, k)");
  sf_listing_add (listing, SF_AT (TRY), 2, sf_phrase (_ ("best ← max(best, s − %s)"), reply).text);
}

static void
add_recursive_loop (const SfRules *rules, const char *more_arguments, SfListing *listing)
{
  add_loop (rules, sf_phrase ("lead(%s%s)", get_names (rules).next_arguments, more_arguments).text,
            listing);
}

static void
write_recursion (const SfRules *rules, SfListing *listing)
{
  add_head (rules, "", listing);
  add_recursive_loop (rules, "", listing);
  sf_listing_add (listing, SF_AT (RETURN), 1, _ ("return best"));
}

static void
write_memo (const SfRules *rules, SfListing *listing)
{
  const char *cell = get_names (rules).cell;

  add_head (rules, "", listing);
  sf_listing_add (listing, SF_AT (HIT), 1,
                  sf_phrase (_ ("if %s is known: return %s"), cell, cell).text);
  add_recursive_loop (rules, "", listing);
  sf_listing_add (listing, SF_AT (RETURN), 1, sf_phrase (_ ("%s ← best; return best"), cell).text);
}

static void
write_alpha_beta (const SfRules *rules, SfListing *listing)
{
  add_head (rules, ", α, β", listing);
  add_recursive_loop (rules, ", s−β, s−α", listing);
  sf_listing_add (listing, 0, 2, _ ("α ← max(α, best)"));
  sf_listing_add (listing, SF_AT (CUTOFF), 2, _ ("if α ≥ β: skip the other moves"));
  sf_listing_add (listing, SF_AT (RETURN), 1, _ ("return best"));
}

static void
write_tabulation (const SfRules *rules, SfListing *listing)
{
  SfStones row = sf_stones_unpack_rules (rules);
  guint32 smallest = sf_stones_smallest_take (&row);
  Names names = get_names (rules);

  sf_listing_add (listing, SF_AT (STORE_BASE), 0,
                  row.growing ? _ ("dp[n][M] ← 0 for every M")
                  : row.ends || smallest > 1
                      ? sf_phrase (_ ("%s ← 0 wherever no move fits"), names.cell).text
                      : "dp[n] ← 0");
  sf_listing_add (listing, SF_AT (OPEN), 0,
                  row.growing ? _ ("for i from n − 1 down to 0, for each M:")
                  : row.ends  ? _ ("for each other stretch i…j, shortest first:")
                              : sf_phrase (_ ("for i from n − %u down to 0:"), smallest).text);
  add_loop (rules, names.next_cell, listing);
  sf_listing_add (listing, SF_AT (STORE), 1, sf_phrase (_ ("%s ← best"), names.cell).text);
  sf_listing_add (
      listing, SF_AT (ANSWER), 0,
      sf_phrase (row.growing ? _ ("return %s, for the first M") : _ ("return %s"), names.first_cell)
          .text);
}

const SfSolver sf_stones_recursion = {
  .id = "recursion",
  .name = N_ ("Recursion"),
  .summary = N_ ("Tries every line of play, and remembers nothing."),
  .flags = SF_SOLVER_CALLS,
  .solve = sf_search_solve,
  .get_cost = sf_stones_get_search_cost,
  .predict_calls = sf_stones_predict_recursion,
  .write_listing = write_recursion,
  .narrator = &sf_lead_narrator,
  .ask = sf_ask_about_leads,
};

const SfSolver sf_stones_memo = {
  .id = "memo",
  .name = N_ ("Memoization"),
  .summary = N_ ("Recursion that stores each answer, so that none is worked out twice."),
  .flags = SF_SOLVER_CALLS | SF_SOLVER_STORES,
  .solve = sf_search_solve,
  .get_cost = sf_stones_get_table_cost,
  .predict_calls = sf_stones_predict_memo,
  .write_listing = write_memo,
  .narrator = &sf_lead_narrator,
  .ask = sf_ask_about_leads,
  .new_table = sf_stones_new_table,
};

const SfSolver sf_stones_alpha_beta = {
  .id = "alpha-beta",
  .name = N_ ("Alpha-beta"),
  .summary = N_ ("Recursion that skips the moves which cannot change the result."),
  .flags = SF_SOLVER_CALLS | SF_SOLVER_CUTS | SF_SOLVER_PRUNES,
  .solve = sf_search_solve,
  .get_cost = sf_stones_get_search_cost,
  .write_listing = write_alpha_beta,
  .narrator = &sf_lead_narrator,
  .ask = sf_ask_about_leads,
};

const SfSolver sf_stones_tabulation = {
  .id = "table",
  .name = N_ ("Tabulation"),
  .summary = N_ ("Fills a table of answers, from the end of the game back to its start."),
  .flags = SF_SOLVER_STORES,
  .solve = sf_tabulate,
  .get_cost = sf_stones_get_table_cost,
  .write_listing = write_tabulation,
  .narrator = &sf_lead_narrator,
  .ask = sf_ask_about_leads,
  .new_table = sf_stones_new_table,
  .oracle = &sf_table_oracle,
  .table_hint = N_ (
      "A move is worth what it scores, minus the table’s value for what it leaves. Each cell gets the worth of its best move."),
  .tree_hint = N_ (
      "Start at the bottom: take Player 1’s lead so far, then add the table’s value if Player 1 moves next, and subtract it otherwise."),
};
