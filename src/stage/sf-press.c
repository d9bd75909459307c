#include "stage/sf-press.h"

#include "scene/sf-board.h"
#include "stage/sf-stage-views.h"

static gboolean
answer (SfSlide *slide, const SfClick *click, gint64 choice)
{
  if (!click->question || choice < 0 || choice >= click->question->n_answers)
    return FALSE;
  slide->answered = click->question->ask;
  slide->choice = (guint) choice;
  return TRUE;
}

static SfMove
interpret (const SfSlide *slide, const SfVariation *variation, SfHit hit)
{
  g_autoptr (SfState) state = sf_state_new (&slide->problem, variation);
  SfMeaning meaning = sf_state_interpret (state, &(SfGesture){ { (gsize) hit.item, hit.column } });

  return meaning.n_moves > 0 ? meaning.moves[0] : SF_NO_MOVE;
}

static gboolean
play (SfSlide *slide, SfHit hit)
{
  SfMove move = interpret (slide, slide->played, hit);
  SfVariation *before = slide->played;

  if (sf_move_is_none (move))
    return FALSE;
  slide->played = sf_variation_extend (before, move);
  sf_variation_free (before);
  return TRUE;
}

static gboolean
answer_by_move (SfSlide *slide, const SfClick *click, SfHit hit)
{
  SfMove move = interpret (slide, slide->node, hit);

  for (guint i = 0; !sf_move_is_none (move) && i < click->question->n_answers; i++) {
    if (sf_move_equal (click->question->answers[i].move, move))
      return answer (slide, click, i);
  }
  return FALSE;
}

/* The replay goes on from that step by the stops that are left. */
static gboolean
seek (SfSlide *slide, guint32 step)
{
  slide->step = step;
  return step != SF_NO_STEP && slide->mode == SF_MODE_STEP;
}

static gboolean
select_cell (SfSlide *slide, const SfSolvedSlide *solved, SfHit hit)
{
  g_autoptr (SfTable) plain = NULL;
  SfKey key;

  if (slide->mode == SF_MODE_STEP)
    return hit.figure == SF_VIEW_TABLE &&
           seek (slide,
                 sf_trace_find_store (solved->trace,
                                      sf_table_get_cell (solved->table, hit.item, hit.column).key));
  if (!solved->solution)
    return FALSE;

  plain = solved->table && solved->table->style == SF_TABLE_PLAIN
              ? sf_table_ref (solved->table)
              : sf_solution_new_table (solved->solution, SF_TABLE_PLAIN);
  if (hit.figure == SF_VIEW_BOARD)
    key = sf_table_find_cell (plain, (gsize) hit.item);
  else
    key = sf_table_get_cell (solved->table, hit.item, hit.column).key;

  g_clear_pointer (&slide->node, sf_variation_free);
  if (!(slide->views & ~(SF_VIEW_BOARD | SF_VIEW_RESULT)))
    slide->views |= SF_VIEW_TABLE;
  return key != SF_NO_KEY && sf_table_locate (plain, key, &slide->row, &slide->column);
}

/* A folded node is unfolded as it is selected, since its mark is small for a projector. */
static gboolean
press_node (SfSlide *slide, const SfTree *tree, SfHit hit)
{
  const SfTreeNode *node =
      hit.item < tree->nodes->len ? sf_tree_get_node (tree, (guint32) hit.item) : NULL;
  SfUnfolding *before = slide->unfolding;

  if (!node)
    return FALSE;
  if (hit.kind == SF_HIT_TOGGLE || (node->page == SF_PAGE_FOLDED && node->status.n_moves > 0)) {
    slide->unfolding = sf_unfolding_with (before, node->variation,
                                          node->pager                    ? node->page
                                          : node->page == SF_PAGE_FOLDED ? 0
                                                                         : SF_PAGE_FOLDED);
    sf_unfolding_unref (before);
  }
  if (hit.kind == SF_HIT_ITEM && !slide->asks) {
    sf_variation_free (slide->node);
    slide->node = sf_variation_copy (node->variation);
  }
  return TRUE;
}

static gboolean
apply (SfSlide *slide, const SfFindings *findings, const SfClick *click, SfHit hit)
{
  if (hit.figure == SF_FIGURE_ANSWERS)
    return answer (slide, click, hit.item);
  if (hit.figure == SF_VIEW_BOARD && slide->mode == SF_MODE_PLAY)
    return play (slide, hit);
  if (!(hit.figure & findings->views) || findings->failure)
    return FALSE;
  if (hit.figure == SF_VIEW_TREE)
    return press_node (
        slide,
        (click->hides && findings->hidden_tree ? findings->hidden_tree : findings->tree)->tree,
        hit);
  if (hit.figure == SF_VIEW_CALLS)
    return seek (slide, sf_trace_get_call (findings->solved->trace, (guint32) hit.item)->enter);
  if (click->question)
    return hit.figure == SF_VIEW_BOARD && answer_by_move (slide, click, hit);
  return (hit.figure == SF_VIEW_TABLE || !click->hides) &&
         select_cell (slide, findings->solved, hit);
}

SfSlide *
sf_press (const SfFindings *findings, const SfClick *click, SfHit hit)
{
  g_autoptr (SfSlide) slide = sf_slide_copy (findings->slide);

  /* A selection must not change which views there are. */
  slide->views = findings->views;
  if (hit.kind == SF_HIT_NONE || !apply (slide, findings, click, hit))
    return NULL;
  return g_steal_pointer (&slide);
}
