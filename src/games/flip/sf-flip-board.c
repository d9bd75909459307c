#include "games/flip/sf-flip-board.h"

#include "games/flip/sf-flip-bits.h"
#include "games/flip/sf-flip.h"

/* The index says for each block of cells whether it holds nothing but pluses. */
#define BLOCK ((gsize) 4096)

static SfMove
get_flipped (const SfFlipBoard *self, guint i)
{
  return g_array_index (self->flipped, SfMove, i);
}

/* The first of the flipped spans that ends after `cell`. */
static guint
search_flipped (const SfFlipBoard *self, gsize cell)
{
  guint low = 0;
  guint high = self->flipped->len;

  while (low < high) {
    guint middle = (low + high) / 2;
    SfMove span = get_flipped (self, middle);

    if (span.at + span.width > cell)
      high = middle;
    else
      low = middle + 1;
  }
  return low;
}

void
sf_flip_board_init (SfFlipBoard *self, const SfProblem *problem, const SfVariation *variation)
{
  *self = (SfFlipBoard){
    .rules = sf_flip_rules_unpack (problem->rules),
    .words = sf_flip_get_words (problem->position),
    .length = problem->position->length,
    .flipped = g_array_new (FALSE, FALSE, sizeof (SfMove)),
  };
  for (guint i = 0; i < variation->length; i++)
    sf_flip_board_play (self, variation->moves[i]);
}

void
sf_flip_board_clear (SfFlipBoard *self)
{
  g_clear_pointer (&self->flipped, g_array_unref);
}

guint8 *
sf_flip_board_new_index (const SfPosition *position)
{
  guint8 *index = g_atomic_rc_box_alloc0 (position->length / BLOCK + 1);

  for (gsize end = BLOCK; end <= position->length; end += BLOCK)
    index[end / BLOCK - 1] =
        sf_bits_find (sf_flip_get_words (position), end - BLOCK, end, FALSE) == end;
  return index;
}

static void
add_flipped (SfFlipBoard *self, SfMove span)
{
  g_array_insert_val (self->flipped, search_flipped (self, span.at), span);
}

void
sf_flip_board_play (SfFlipBoard *self, SfMove move)
{
  guint32 before_end = (guint32) MIN (move.width, self->length - move.at);

  add_flipped (self, (SfMove){ move.at, before_end });
  if (before_end < move.width)
    add_flipped (self, (SfMove){ 0, move.width - before_end });
}

static gboolean
is_solid (const SfFlipBoard *self, gsize cell)
{
  return self->index && self->index[cell / BLOCK];
}

/* The first minus from `cell` on, or `limit` if there is none before that. */
static gsize
find_end (const SfFlipBoard *self, gsize cell, gsize limit)
{
  guint next = search_flipped (self, cell);

  if (next < self->flipped->len)
    limit = MIN (limit, MAX (get_flipped (self, next).at, cell));

  while (cell < limit) {
    gsize stop = MIN (cell - cell % BLOCK + BLOCK, limit);

    cell = is_solid (self, cell) ? stop : sf_bits_find (self->words, cell, stop, FALSE);
    if (cell < stop)
      break;
  }
  return cell;
}

/* Where the pluses that lead up to the plus at `cell` begin. */
static gsize
find_start (const SfFlipBoard *self, gsize cell)
{
  guint next = search_flipped (self, cell);
  SfMove previous = next > 0 ? get_flipped (self, next - 1) : (SfMove){ 0 };
  gsize floor = previous.at + previous.width;

  while (cell > floor) {
    gsize stop = MAX ((cell - 1) / BLOCK * BLOCK, floor);

    cell = is_solid (self, stop) ? stop : sf_bits_find_start (self->words, cell, stop);
    if (cell > stop)
      break;
  }
  return cell;
}

gboolean
sf_flip_board_is_plus (const SfFlipBoard *self, gsize cell)
{
  return find_end (self, cell, cell + 1) > cell;
}

gboolean
sf_flip_board_is_legal (const SfFlipBoard *self, SfMove move)
{
  gboolean allowed = FALSE;
  gsize before_end;
  gsize wrapped;

  for (guint i = 0; i < self->rules.n_widths; i++)
    allowed |= self->rules.widths[i] == move.width;
  if (!allowed || move.at >= self->length)
    return FALSE;

  before_end = MIN (move.width, self->length - move.at);
  wrapped = move.width - before_end;
  if (wrapped > 0 && (!self->rules.ring || move.width >= self->length))
    return FALSE;
  return find_end (self, move.at, move.at + before_end) == move.at + before_end &&
         find_end (self, 0, wrapped) == wrapped;
}

SfFlipStretch
sf_flip_board_get_stretch (const SfFlipBoard *self, gsize cell)
{
  gsize first = find_start (self, cell);
  gsize end = find_end (self, cell, self->length);
  SfFlipRun run = { (guint32) first, (guint32) (end - first) };

  if (!self->rules.ring)
    return (SfFlipStretch){ run, first, end };

  if (run.length == self->length) {
    run.closed = TRUE;
  } else if (end == self->length) {
    run.length += find_end (self, 0, first);
  } else if (first == 0 && sf_flip_board_is_plus (self, self->length - 1)) {
    run.start = (guint32) find_start (self, self->length - 1);
    run.length += self->length - run.start;
  }
  return (SfFlipStretch){ run, first, end };
}

gboolean
sf_flip_board_find_stretch (const SfFlipBoard *self, gsize from, gsize limit, gsize shortest,
                            SfFlipStretch *out)
{
  from = MAX (from, self->settled);
  while (from < limit) {
    if (sf_flip_board_is_plus (self, from)) {
      *out = sf_flip_board_get_stretch (self, from);
      if (out->run.length >= shortest)
        return TRUE;
      from = out->end;
    } else if (sf_bits_get (self->words, from)) {
      SfMove span = get_flipped (self, search_flipped (self, from));

      from = span.at + span.width;
    } else if (from + 1 < limit) {
      /* The last cell is always looked at, as a short stretch there may go on round the ring. */
      from = sf_bits_find_row (self->words, from, limit - 1, shortest);
    } else {
      break;
    }
  }
  return FALSE;
}

gboolean
sf_flip_board_find_example (const SfFlipBoard *self, gsize shortest, gsize longest, SfFlipRun *out)
{
  SfFlipStretch stretch = { 0 };

  while (shortest > 0 && sf_flip_board_find_stretch (self, stretch.end, MIN (self->length, BLOCK),
                                                     shortest, &stretch)) {
    if (stretch.run.length <= longest) {
      *out = stretch.run;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
sf_flip_board_next_run (const SfFlipBoard *self, gsize shortest, SfFlipStretch *stretch)
{
  while (sf_flip_board_find_stretch (self, stretch->end, self->length, shortest, stretch)) {
    if (stretch->first == stretch->run.start)
      return TRUE;
  }
  return FALSE;
}

SfFlipSplit
sf_flip_board_split (const SfFlipBoard *self, SfMove move)
{
  SfFlipRun run = sf_flip_board_get_stretch (self, move.at).run;
  gsize left = sf_flip_board_count_before (self, run, move.at);

  return (SfFlipSplit){ run, left, run.length - left - move.width };
}
