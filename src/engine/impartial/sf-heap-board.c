#include "engine/impartial/sf-heap-board.h"

#include "base/sf-number.h"
#include "engine/sf-overrides.h"
#include "engine/sf-play.h"

#include <glib/gi18n.h>

/* The main line ends after this many cells passed over, or calls of a search. */
#define MAIN_LINE_CELLS 500000
#define MAIN_LINE_CALLS 300000

gboolean
sf_state_next_heap (const SfState *state, guint64 least, SfHeapPlace *place)
{
  while (state->game->impartial->find_heap (state, place->end, G_MAXSIZE, least, place)) {
    if (place->first == place->heap.start)
      return TRUE;
  }
  return FALSE;
}

SfHeap
sf_state_find_largest_heap (const SfState *state)
{
  SfHeapPlace place = { 0 };
  SfHeap largest = { 0 };

  if (state->game->overrides->find_largest_heap)
    return state->game->overrides->find_largest_heap (state);
  while (sf_state_next_heap (state, largest.size + 1, &place))
    largest = place.heap;
  return largest;
}

GArray *
sf_heaps_find_main_line (SfSolution *solution, SfFindWinningMove find, gsize cost, SfBudget *budget)
{
  g_autoptr (SfBudget) share = sf_budget_new_share (budget, MAIN_LINE_CALLS);
  g_autoptr (SfState) state = sf_state_new (&solution->problem, NULL);
  GArray *moves = sf_moves_new ();
  gboolean wins = solution->value > 0;
  SfHeapSplit last = { 0 };
  gsize first_open = 0;

  for (gsize cells = 0;
       moves->len < state->game->impartial->main_line_moves && cells < MAIN_LINE_CELLS;
       wins = !wins) {
    gboolean given = moves->len == 0 && solution->n_best_moves > 0;
    g_autoptr (GArray) found = wins && !given ? find (solution, state, last, share) : NULL;
    SfMoveIter iter = { given ? solution->best_moves[0] : SF_NO_MOVE };

    if (found && found->len > 0)
      iter.move = g_array_index (found, SfMove, 0);
    else if (!given && (wins || !sf_state_next_move (state, &iter)))
      break;

    g_array_append_val (moves, iter.move);
    last = state->game->impartial->split (state, iter.move);
    sf_state_apply (state, iter.move);
    cells += iter.move.at - first_open + cost;
    if (!wins)
      first_open = iter.move.at;
  }
  return moves;
}

static void
label_heap (const SfProblem *problem, const SfGrundyValues *values, SfHeap heap, SfMark *mark)
{
  g_autofree char *name = SF_SAY (problem, SF_SAY_HEAP, .size = heap.size, .closed = heap.closed);

  if (!values)
    g_strlcpy (mark->label, name, sizeof mark->label);
  else
    g_snprintf (mark->label, sizeof mark->label, "g(%s) = %s",
                heap.closed ? name : sf_number_grouped (heap.size).text,
                sf_number ((gint64) sf_grundy_values_get_heap (values, heap)).text);
}

void
sf_heaps_mark_board (const SfProblem *problem, const SfGrundyValues *values,
                     const GArray *main_line, const SfVariation *variation, SfSpan view,
                     GArray *marks)
{
  g_autoptr (SfState) state = sf_state_new (problem, variation);
  SfHeapPlace place = { .end = view.start };
  gsize first_start = G_MAXSIZE;

  /* A heap that runs over the end of a ring comes round a second time. */
  while (
      state->game->impartial->find_heap (state, place.end, view.start + view.length, 1, &place) &&
      place.heap.start != first_start) {
    SfMark mark = { state->game->impartial->get_span (place.heap, place.heap.size),
                    SF_PLAYER_NONE };

    if (first_start == G_MAXSIZE)
      first_start = place.heap.start;
    label_heap (problem, values, place.heap, &mark);
    g_array_append_val (marks, mark);
  }

  for (guint turn = 0; variation->length == 0 && turn < main_line->len; turn++) {
    SfMark mark = { state->logic->get_span (g_array_index (main_line, SfMove, turn)),
                    sf_player_at_turn (turn), turn };

    if (sf_span_overlaps (mark.span, view, problem->position->length))
      g_array_append_val (marks, mark);
  }
}
