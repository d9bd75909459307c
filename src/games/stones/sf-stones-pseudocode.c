#include "games/stones/sf-stones-pseudocode.h"

#include "games/stones/sf-stones-words.h"

#include <glib/gi18n.h>

#define RANGES_IN_A_LINE 3

typedef struct {
  SfStones stones;
  const char *arguments;
  const char *cell;
  GPtrArray *lines;
} Listing;

static Listing
begin (const SfRules *rules)
{
  SfStones stones = sf_stones_unpack_rules (rules);

  return (Listing){ stones, stones.ends ? "i, j" : "i", stones.ends ? "dp[i][j]" : "dp[i]",
                    g_ptr_array_new () };
}

static void
add (Listing *self, int depth, const char *text)
{
  g_ptr_array_add (self->lines, g_strdup_printf ("%*s%s", 2 * depth, "", text));
}

static GStrv
end (Listing *self)
{
  g_ptr_array_add (self->lines, NULL);
  return (GStrv) g_ptr_array_free (self->lines, FALSE);
}

static void
add_head (Listing *self, const char *more_arguments)
{
  add (self, 0, sf_phrase ("lead(%s%s):", self->arguments, more_arguments).text);
  if (sf_stones_smallest_take (&self->stones) > 1)
    /* Translators: this and what follows is pseudocode. Keep each line within 44 characters. */
    add (self, 1, _ ("if no move fits: return 0"));
  else
    add (self, 1, sf_phrase (_ ("if %s: return 0"), self->stones.ends ? "i > j" : "i = n").text);
}

static void
add_loop (Listing *self)
{
  g_autofree char *takes = sf_stones_list_takes (&self->stones, "…", RANGES_IN_A_LINE);

  add (self, 1, _ ("best ← −∞"));
  add (self, 1,
       sf_phrase (self->stones.ends ? _ ("for k in %s, from each end:")
                                    : _ ("for k in %s with i + k ≤ n:"),
                  takes)
           .text);
}

static void
add_recursive_loop (Listing *self)
{
  add_loop (self);
  add (self, 2,
       self->stones.ends ? _ ("best ← max(best, sum(taken) − lead(rest))")
                         : _ ("best ← max(best, sum(i,k) − lead(i+k))"));
}

GStrv
sf_stones_recursion_pseudocode (const SfRules *rules)
{
  Listing listing = begin (rules);

  add_head (&listing, "");
  add_recursive_loop (&listing);
  add (&listing, 1, _ ("return best"));
  return end (&listing);
}

GStrv
sf_stones_memo_pseudocode (const SfRules *rules)
{
  Listing listing = begin (rules);

  add_head (&listing, "");
  add (&listing, 1, sf_phrase (_ ("if %s is known: return %s"), listing.cell, listing.cell).text);
  add_recursive_loop (&listing);
  add (&listing, 1, sf_phrase (_ ("%s ← best; return best"), listing.cell).text);
  return end (&listing);
}

GStrv
sf_stones_alpha_beta_pseudocode (const SfRules *rules)
{
  Listing listing = begin (rules);
  gboolean ends = listing.stones.ends;

  add_head (&listing, ", α, β");
  add_loop (&listing);
  add (&listing, 2, ends ? _ ("s ← sum(taken)") : _ ("s ← sum(i,k)"));
  add (&listing, 2,
       ends ? _ ("best ← max(best, s − lead(rest, s−β, s−α))")
            : _ ("best ← max(best, s − lead(i+k, s−β, s−α))"));
  add (&listing, 2, _ ("α ← max(α, best)"));
  add (&listing, 2, _ ("if α ≥ β: skip the other moves"));
  add (&listing, 1, _ ("return best"));
  return end (&listing);
}

GStrv
sf_stones_tabulation_pseudocode (const SfRules *rules)
{
  Listing listing = begin (rules);
  gboolean ends = listing.stones.ends;
  guint32 smallest = sf_stones_smallest_take (&listing.stones);

  add (&listing, 0,
       ends || smallest > 1 ? sf_phrase (_ ("%s ← 0 wherever no move fits"), listing.cell).text
                            : "dp[n] ← 0");
  add (&listing, 0,
       ends ? _ ("for each other stretch i…j, shortest first:")
            : sf_phrase (_ ("for i from n − %u down to 0:"), smallest).text);
  add_loop (&listing);
  add (&listing, 2,
       ends ? _ ("best ← max(best, sum(taken) − dp[rest])")
            : _ ("best ← max(best, sum(i,k) − dp[i+k])"));
  add (&listing, 1, sf_phrase (_ ("%s ← best"), listing.cell).text);
  add (&listing, 0, sf_phrase (_ ("return %s"), ends ? "dp[0][n−1]" : "dp[0]").text);
  return end (&listing);
}
