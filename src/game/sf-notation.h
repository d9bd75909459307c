#pragma once

/* How a game's positions are stored, written, edited and drawn at random. */

#include "game/sf-variation.h"

typedef struct {
  gint64 low;
  gint64 high;
} SfValueRange;

struct SfNotation {
  /* The symbol of each value from 0 up, where a cell is typed as one character; otherwise NULL. */
  const char *symbols;

  /* Quick. */
  gint64 (*get_cell) (const SfPosition *position, gsize index);
  /* A copy with `n_removed` cells from `at` on replaced. `position` may be NULL, for no cells. */
  SfPosition *(*splice) (const SfPosition *position, gsize at, gsize n_removed, const gint64 *added,
                         gsize n_added, GError **error);
  /* What is left in a state, as a position of its own. */
  SfPosition *(*from_state) (SfState *state);

  /* Text that reads back as the same position. */
  char *(*format) (const SfPosition *position);
  /* The fields of a first move in JSON, as a floating a{sv}. */
  GVariant *(*export_move) (const SfProblem *problem, SfMove move);

  gint64 (*draw_cell) (GRand *rand, SfValueRange range);
  /* What is drawn unless the user says otherwise; NULL if cells are not drawn from a range. */
  const SfValueRange *random_range;
  gsize random_length;
  /* A length that makes for a page of work under these rules. */
  gsize (*suggest_length) (const SfRules *rules);
  /* Optional. The most first moves of a random position on a worksheet. Those with more are passed
   * over, so a change would change what a seed gives. */
  guint (*limit_sheet_moves) (gsize length);
};
