#include "games/flip/sf-flip-moves.h"

#include "base/sf-number.h"
#include "games/flip/sf-flip-census.h"

#include <glib/gi18n.h>

static gsize
get_room (const SfFlipMoveIter *self)
{
  if (self->at >= self->stretch.end)
    return 0;
  return sf_flip_board_get_room (self->board, self->stretch.run, self->at);
}

gboolean
sf_flip_move_iter_next (SfFlipMoveIter *self, SfMove *move)
{
  const SfFlipBoard *board = self->board;
  const SfFlipRules *rules = &board->rules;

  if (self->next_width == rules->n_widths ||
      (self->next_width > 0 && rules->widths[self->next_width] > get_room (self))) {
    self->at++;
    self->next_width = 0;
  }
  while (get_room (self) < rules->narrowest) {
    if (!sf_flip_board_find_stretch (board, self->stretch.end, board->length, rules->narrowest,
                                     &self->stretch))
      return FALSE;
    self->at = self->stretch.first;
  }

  *move = (SfMove){ (guint32) self->at, rules->widths[self->next_width++] };
  return TRUE;
}

/* Passes over at most `limit` moves at once, where every width fits. Returns how many. */
static gsize
leap (SfFlipMoveIter *self, gsize limit)
{
  const SfFlipRules *rules = &self->board->rules;
  gsize room = get_room (self);
  gsize cells;

  if (room <= rules->widest)
    return 0;

  cells = MIN (limit / rules->n_widths, self->stretch.end - self->at - 1);
  if (!self->stretch.run.closed)
    cells = MIN (cells, room - rules->widest);
  self->at += cells;
  return cells * rules->n_widths;
}

SfFlipMoveName
sf_flip_move_get_name (SfMove move, gsize length)
{
  SfFlipMoveName name;

  if (move.width == 1)
    g_snprintf (name.text, sizeof name.text, "%u", move.at);
  else
    g_snprintf (name.text, sizeof name.text, "%u–%u", move.at,
                (guint) ((move.at + move.width - 1) % length));
  return name;
}

void
sf_flip_get_state (const SfProblem *problem, const SfVariation *variation, SfState *out)
{
  g_auto (SfFlipBoard) board = { 0 };

  sf_flip_board_init (&board, problem, sf_variation_empty ());
  *out = (SfState){ .n_moves = sf_flip_census_count_moves (&board) };

  for (guint i = 0; i < variation->length; i++) {
    SfFlipSplit split = sf_flip_board_split (&board, variation->moves[i]);

    out->n_moves -= sf_flip_count_moves (&board.rules, split.run.length, split.run.closed);
    out->n_moves += sf_flip_count_moves (&board.rules, split.left, FALSE) +
                    sf_flip_count_moves (&board.rules, split.right, FALSE);
    out->identity ^= sf_flip_move_get_mark (variation->moves[i], board.length);
    sf_flip_board_play (&board, variation->moves[i]);
  }

  if (board.length > SF_MAX_STRIP) {
    g_snprintf (out->caption, sizeof out->caption, ngettext ("%s move", "%s moves", out->n_moves),
                sf_number_grouped (out->n_moves).text);
    return;
  }

  out->strip_length = (guint) board.length;
  out->strip = board.words[0];
  for (guint i = 0; i < variation->length; i++)
    sf_bits_flip (&out->strip, board.length, variation->moves[i]);
}

GArray *
sf_flip_list_moves (const SfProblem *problem, const SfVariation *variation, gsize skip, gsize max)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (SfMove));
  g_auto (SfFlipBoard) board = { 0 };
  SfFlipMoveIter iter = { &board };
  SfMove move;

  sf_flip_board_init (&board, problem, variation);
  while (moves->len < max && sf_flip_move_iter_next (&iter, &move)) {
    if (skip > 0)
      skip -= 1 + leap (&iter, skip - 1);
    else
      g_array_append_val (moves, move);
  }
  return moves;
}

/* A click means the moves that start there. Near the end of a run none does, and it means those
 * that cover the cell from the nearest start. */
GArray *
sf_flip_list_moves_at (const SfProblem *problem, const SfVariation *variation, gsize cell)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (SfMove));
  g_auto (SfFlipBoard) board = { 0 };

  sf_flip_board_init (&board, problem, variation);
  if (cell >= board.length)
    return moves;

  for (gsize back = 0; back < MIN (board.rules.widest, board.length) && moves->len == 0; back++) {
    for (guint i = 0; i < board.rules.n_widths; i++) {
      SfMove move = { (guint32) ((cell + board.length - back) % board.length),
                      board.rules.widths[i] };

      if (move.width > back && sf_flip_board_is_legal (&board, move))
        g_array_append_val (moves, move);
    }
  }
  return moves;
}

gboolean
sf_flip_is_legal (const SfProblem *problem, const SfVariation *variation, SfMove move)
{
  g_auto (SfFlipBoard) board = { 0 };

  sf_flip_board_init (&board, problem, variation);
  return sf_flip_board_is_legal (&board, move);
}

char *
sf_flip_name_move (const SfProblem *problem, const SfVariation *variation, SfMove move,
                   SfWords words)
{
  SfFlipMoveName name = sf_flip_move_get_name (move, problem->position->length);

  if (words == SF_WORDS_BRIEF)
    return g_strdup (name.text);
  /* Translators: a move; %s is the cells that it flips, such as “0–1”. */
  return g_strdup_printf (_ ("flip %s"), name.text);
}

GVariant *
sf_flip_export_move (SfMove move)
{
  return g_variant_new_parsed ("{'at': <%x>, 'width': <%x>}", (gint64) move.at,
                               (gint64) move.width);
}
