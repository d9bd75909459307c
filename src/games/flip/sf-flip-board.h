#pragma once

#include "games/flip/sf-flip-rules.h"

/* Pluses with a minus, or an end of the string, on either side. On a ring it may wrap. */
typedef struct {
  guint32 start;
  guint32 length : 31;
  guint32 closed : 1; /* it is the whole ring, so it has no ends */
} SfFlipRun;

/* The cells of a run from `first` to before `end`. A run that wraps is two stretches. */
typedef struct {
  SfFlipRun run;
  gsize first;
  gsize end;
} SfFlipStretch;

/* What a move does: it leaves two runs of one, and either may be empty. */
typedef struct {
  SfFlipRun run;
  gsize left;
  gsize right;
} SfFlipSplit;

/* A string with some moves made. The string is borrowed and never copied, so a board costs the
 * same at any size. */
typedef struct {
  SfFlipRules rules;
  const guint64 *words;
  gsize length;
  const guint8 *index; /* optional, from sf_flip_board_new_index() */
  GArray *flipped;     /* SfMove: ascending, and cut in two where they wrap */
  gsize settled; /* optional: no move starts before this cell, so no stretch is sought there */
} SfFlipBoard;

void sf_flip_board_init (SfFlipBoard *self, const SfProblem *problem, const SfVariation *variation);
void sf_flip_board_clear (SfFlipBoard *self);
/* Lets boards on this string find the ends of a giant run without reading all of it. It is an
 * atomic rc box. */
guint8 *sf_flip_board_new_index (const SfPosition *position);

void sf_flip_board_play (SfFlipBoard *self, SfMove move);
gboolean sf_flip_board_is_plus (const SfFlipBoard *self, gsize cell);
gboolean sf_flip_board_is_legal (const SfFlipBoard *self, SfMove move);

/* `cell` is a plus. */
SfFlipStretch sf_flip_board_get_stretch (const SfFlipBoard *self, gsize cell);
/* The first stretch with a cell from `from` to before `limit`, in a run of at least `shortest`. */
gboolean sf_flip_board_find_stretch (const SfFlipBoard *self, gsize from, gsize limit,
                                     gsize shortest, SfFlipStretch *out);
/* A run of `shortest` to `longest` pluses, if there is one near the start. Quick. */
gboolean sf_flip_board_find_example (const SfFlipBoard *self, gsize shortest, gsize longest,
                                     SfFlipRun *out);
/* Steps to the next run of at least `shortest`. Start with `stretch` zeroed. */
gboolean sf_flip_board_next_run (const SfFlipBoard *self, gsize shortest, SfFlipStretch *stretch);
/* `move` is legal. */
SfFlipSplit sf_flip_board_split (const SfFlipBoard *self, SfMove move);

/* The pluses of `run` that stay before a move at `at`. A whole ring opens where the move is. */
static inline gsize
sf_flip_board_count_before (const SfFlipBoard *self, SfFlipRun run, gsize at)
{
  if (run.closed)
    return 0;
  return at >= run.start ? at - run.start : at + self->length - run.start;
}

/* The widest move that fits into `run` at `at`. Flipping a whole ring is one move, at 0. */
static inline gsize
sf_flip_board_get_room (const SfFlipBoard *self, SfFlipRun run, gsize at)
{
  return run.length - sf_flip_board_count_before (self, run, at) - (run.closed && at > 0);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SfFlipBoard, sf_flip_board_clear)
