#pragma once

/* The rules of the flip game, and its strings as sums of runs. */

#include "base/sf-hash.h"
#include "games/flip/sf-flip-string.h"

enum {
  SF_FLIP_RULE_WIDTH,
  SF_FLIP_RULE_RING,
  SF_FLIP_RULE_MISERE,
};

/* A move flips `width` pluses from `at` on. On a ring it may run over the end. */
typedef struct {
  SfState parent;
  SfHeapRules rules;
  SfFlipString string;
  gsize first_open; /* no move starts before this cell */
  guint64 *encoded; /* what encode() has handed out last */
} SfFlipState;

#define SF_FLIP_STATE(state) ((SfFlipState *) (state))

extern const SfLogic sf_flip_logic;
extern const SfImpartial sf_flip_impartial;

SfHeapRules sf_flip_unpack_rules (const SfRules *rules);
gboolean sf_flip_is_ring (const SfRules *rules);

/* Taking `move` back makes moves legal that overlap it, so this lowers `first_open` to their start.
 */
static inline gsize
sf_flip_reopen (gsize first_open, SfMove move, const SfHeapRules *rules, gsize length)
{
  return move.at + move.width > length ? 0
                                       : MIN (first_open, MAX (move.at, rules->most) - rules->most);
}

/* The xor of these over some flips depends on nothing but the cells that they have flipped, because
 * the hashes of two flips cancel where they touch. */
static inline guint64
sf_flip_hash_span (SfSpan span, gsize length)
{
  gsize end = span.start + span.length;

  if (end <= length)
    return sf_hash_word (span.start) ^ sf_hash_word (end);
  return sf_hash_word (span.start) ^ sf_hash_word (length) ^ sf_hash_word (0) ^
         sf_hash_word (end - length);
}
