#include "stage/sf-findings.h"

#include "engine/sf-opponent.h"
#include "games/sf-code.h"
#include "scene/sf-board.h"
#include "stage/sf-stops.h"

#include <glib/gi18n.h>

#define MAX_HINTS 200

static SfViews
suggest_views (const SfSlide *slide)
{
  SfViews views = SF_VIEW_BOARD | SF_VIEW_RESULT;

  if (slide->enlarged)
    return views | slide->enlarged;
  if (slide->mode == SF_MODE_STEP)
    return views | SF_VIEW_TABLE |
           (slide->solver->flags & SF_SOLVER_CALLS ? SF_VIEW_CALLS : SF_VIEW_CODE);
  if (slide->mode == SF_MODE_PLAY || slide->hide_answers || slide->asks)
    return views;
  if (sf_slide_shows_nim_sum (slide) || slide->table_style != SF_TABLE_PLAIN ||
      (slide->row >= 0 && !slide->node))
    return views | SF_VIEW_TABLE;
  if (slide->node || slide->merge || slide->best_only || slide->unfolding)
    return views | SF_VIEW_TREE;
  return views;
}

static SfViews
choose_views (const SfSlide *slide)
{
  SfViews views = slide->views ? slide->views : suggest_views (slide);

  if (slide->asks & SF_ASK_CELL)
    views |= SF_VIEW_TABLE;
  if (!(slide->solver->flags & SF_SOLVER_CALLS))
    views &= ~SF_VIEW_CALLS;
  if (slide->mode == SF_MODE_STEP && !(slide->solver->flags & SF_SOLVER_STORES))
    views &= ~SF_VIEW_TABLE;
  if (views & SF_VIEW_CALLS && views & SF_VIEW_TREE)
    views &= ~(slide->mode == SF_MODE_STEP ? SF_VIEW_TREE : SF_VIEW_CALLS);
  if (views & SF_VIEW_TABLE && views & (SF_VIEW_TREE | SF_VIEW_CALLS))
    views &= ~SF_VIEW_CODE;
  return views & SF_LARGE_VIEWS && slide->mode != SF_MODE_PLAY ? views : views | SF_VIEW_BOARD;
}

static gboolean
solve (SfSolvedSlide *solved, GError **error)
{
  if (!solved->solution)
    solved->solution = sf_solve_for_views (&solved->slide->problem, solved->budget, error);
  return solved->solution != NULL;
}

static gboolean
is_computers_turn (const SfSlide *slide, guint turn)
{
  return slide->opponent != SF_OPPONENT_PERSON &&
         (sf_player_at_turn (turn) == SF_PLAYER_ONE) == slide->computer_starts;
}

/* Its luck depends on the match alone, so that previews and exports agree with the projector. */
SfVariation *
sf_findings_reply (SfFindings *self, const SfVariation *played, GError **error)
{
  SfSolvedSlide *solved = self->solved;
  g_autoptr (SfState) state = sf_state_new (&self->slide->problem, played);
  g_autofree char *record = sf_variation_to_string (played);
  SfMove move;

  if (!is_computers_turn (self->slide, played->length) || !sf_state_has_move (state))
    return sf_variation_copy (played);
  if (self->slide->opponent == SF_OPPONENT_WEAK)
    move = sf_choose_weak_move (&self->slide->problem, played, g_str_hash (record));
  else if (!solve (solved, error) ||
           !sf_choose_perfect_move (solved->solution, played, solved->budget, &move, error))
    return NULL;
  return sf_variation_extend (played, move);
}

static gboolean
let_computer_move (SfFindings *self, GError **error)
{
  SfVariation *played = sf_findings_reply (self, self->slide->played, error);

  if (!played)
    return FALSE;
  sf_variation_free (self->slide->played);
  sf_variation_free (self->solved->slide->played);
  self->slide->played = played;
  self->solved->slide->played = sf_variation_copy (played);
  return TRUE;
}

static char *
report_last_move (const SfSlide *slide)
{
  guint turn = slide->played->length - 1;
  g_autoptr (SfVariation) before = sf_variation_new (slide->played->moves, turn);
  g_autoptr (SfState) state = sf_state_new (&slide->problem, before);
  SfPhrase who = is_computers_turn (slide, turn)
                     ? sf_phrase ("%s", _ ("Computer"))
                     : sf_phrase (_ ("Player %d"), sf_player_at_turn (turn) + 1);

  return g_strdup (
      sf_state_get_controls (state)->report (state, slide->played->moves[turn], who.text).text);
}

static gboolean
judge_match (SfFindings *self, GError **error)
{
  SfSolvedSlide *solved = self->solved;
  const SfSlide *slide = self->slide;
  const SfScoring *scoring = slide->problem.rules->game->scoring;
  g_autoptr (SfState) state = sf_state_new (&slide->problem, slide->played);
  SfPlayer mover = sf_player_at_turn (slide->played->length);
  gint64 scores[2];

  sf_problem_get_scores (&slide->problem, slide->played, scores);
  self->is_over = !sf_state_has_move (state);
  self->verdict =
      self->is_over
          ? scoring->describe (scores[0] - scores[1] +
                               sf_value_for (mover, state->logic->get_final_value (state)))
          : g_strdup_printf (_ ("Player %d to move"), mover + 1);
  if (scoring->describe_scores && slide->played->length > 0)
    self->verdict = sf_join_texts (self->verdict, SF_WIDE_SPACE, scoring->describe_scores (scores));
  else if (slide->played->length > 0)
    self->verdict = sf_join_texts (self->verdict, SF_WIDE_SPACE, report_last_move (slide));

  if (slide->hints && !slide->hide_answers && !self->is_over) {
    g_autoptr (GArray) moves = sf_problem_list_moves (&slide->problem, slide->played, 0, MAX_HINTS);

    if (solve (solved, error))
      self->hints =
          sf_solution_list_hints (solved->solution, slide->played, moves, solved->budget, error);
    return self->hints != NULL;
  }
  return TRUE;
}

static gboolean
judge_position (SfFindings *self, GError **error)
{
  SfSolvedSlide *solved = self->solved;
  const SfSlide *slide = self->slide;
  const SfVariation *variation = sf_solved_slide_get_variation (solved);
  g_autoptr (GArray) best = NULL;
  g_autofree char *result = NULL;
  gint64 outcome;

  if (!sf_solved_slide_prepare (solved, SF_FIGURE_BOARD, error) ||
      !sf_solution_get_outcome (solved->solution, variation, solved->budget, &outcome, error))
    return FALSE;
  best = sf_solution_list_best_moves (solved->solution, variation, 0, 1, solved->budget, NULL);
  self->best = best && best->len > 0 ? g_array_index (best, SfMove, 0) : SF_NO_MOVE;

  result = sf_outcome_describe (slide->problem.rules->game, outcome);
  if (variation->length > 0) {
    /* Translators: %s is a result, such as “Player 1 wins by 3”. */
    self->verdict = g_strdup_printf (_ ("From here: %s"), result);
    return TRUE;
  }
  self->verdict = g_steal_pointer (&result);
  self->summary = sf_solution_summarize (solved->solution);
  if (slide->solver != solved->solution->solver)
    self->verdict = sf_join_texts (
        self->verdict, SF_WIDE_SPACE,
        sf_describe_work (slide->solver, &slide->problem, solved->budget->cancellable));
  return TRUE;
}

/* The way to the selected node is unfolded, unless someone has folded it. */
static SfTreeLayout *
lay_out_tree (SfSolvedSlide *solved, gboolean hide_answers, GError **error)
{
  const SfSlide *slide = solved->slide;
  const SfVariation *variation = sf_solved_slide_get_variation (solved);
  g_autoptr (SfUnfolding) unfolding = sf_unfolding_ref (slide->unfolding);
  SfTreeOptions options = { slide->best_only, slide->merge,   hide_answers,       0,
                            unfolding,        slide->numbers, slide->compact_tree };
  g_autoptr (SfTree) tree = solve (solved, error)
                                ? sf_tree_new (solved->solution, &options, solved->budget, error)
                                : NULL;

  if (tree && sf_tree_find (tree, variation) == SF_NO_NODE) {
    for (guint length = 0; length < variation->length; length++) {
      g_autoptr (SfVariation) way = sf_variation_new (variation->moves, length);

      if (!sf_unfolding_lookup (unfolding, way, &(int){ 0 })) {
        options.unfolding = sf_unfolding_with (unfolding, way, 0);
        sf_unfolding_unref (unfolding);
        unfolding = options.unfolding;
      }
    }
    sf_tree_unref (tree);
    tree = sf_tree_new (solved->solution, &options, solved->budget, error);
  }
  return tree ? sf_tree_layout_new (tree) : NULL;
}

static gboolean
prepare_views (SfFindings *self, GError **error)
{
  SfSolvedSlide *solved = self->solved;
  const SfSlide *slide = self->slide;

  if (self->views & SF_VIEW_CODE)
    self->code = sf_listing_trim (
        sf_code_choose (slide->problem.rules, slide->named, slide->solver, slide->language));
  if (self->views & SF_VIEW_TABLE &&
      !sf_solved_slide_prepare (solved, sf_findings_get_figure (self, SF_VIEW_TABLE), error))
    return FALSE;
  if (self->views & SF_VIEW_CALLS) {
    if (!sf_solved_slide_prepare (solved, SF_FIGURE_CALLS, error))
      return FALSE;
    self->calls = sf_call_layout_new_growing (solved->trace);
  }
  if (self->views & SF_VIEW_TREE) {
    self->tree = lay_out_tree (solved, FALSE, error);
    if (self->tree)
      solved->tree = sf_tree_ref (self->tree->tree);
    if (!self->tree || !(slide->hide_answers || slide->asks))
      return self->tree != NULL;
    self->hidden_tree = lay_out_tree (solved, TRUE, error);
    return self->hidden_tree != NULL;
  }
  return TRUE;
}

static gboolean
find_all (SfFindings *self, GError **error)
{
  SfSolvedSlide *solved = self->solved;

  if (self->slide->mode == SF_MODE_PLAY)
    return let_computer_move (self, error) && judge_match (self, error) &&
           prepare_views (self, error);
  if (self->slide->mode == SF_MODE_STEP) {
    if (!sf_solved_slide_prepare (solved, SF_FIGURE_BOARD, error) || !prepare_views (self, error))
      return FALSE;
    self->stops = sf_list_stops (self->slide, solved->trace);
    return TRUE;
  }

  if (!judge_position (self, error) || !prepare_views (self, error))
    return FALSE;
  if (self->slide->asks)
    self->questions = sf_solved_slide_ask (solved, error);
  return !self->slide->asks || self->questions;
}

SfFindings *
sf_findings_new (SfSlide *slide, SfBudget *budget, GError **error)
{
  g_autoptr (SfFindings) self = g_new0 (SfFindings, 1);
  g_autoptr (SfSlide) revealed = NULL;
  g_autoptr (GError) failure = NULL;

  self->slide = sf_slide_copy (slide);
  if (slide->asks)
    self->slide->mode = SF_MODE_EXPLORE;
  revealed = sf_slide_copy (self->slide);
  revealed->hide_answers = FALSE;
  self->solved = sf_solved_slide_new (revealed, 0, budget);

  if (slide->kind == SF_SLIDE_COMPARE)
    self->chart = sf_growth_chart_new (&slide->problem, budget->cancellable);
  if (slide->kind == SF_SLIDE_POSITION) {
    self->views = choose_views (self->slide);
    if (!find_all (self, &failure)) {
      self->failure = g_strdup (failure->message);
      self->views = SF_VIEW_BOARD;
    }
  }
  if (g_cancellable_set_error_if_cancelled (budget->cancellable, error))
    return NULL;
  return g_steal_pointer (&self);
}

SfFigureKind
sf_findings_get_figure (const SfFindings *self, SfViews view)
{
  if (view == SF_VIEW_TABLE)
    return sf_slide_shows_nim_sum (self->slide) ? SF_FIGURE_NIM_SUM : SF_FIGURE_TABLE;
  if (view == SF_VIEW_BOARD)
    return self->chart ? SF_FIGURE_CHART : SF_FIGURE_BOARD;
  return view == SF_VIEW_TREE ? SF_FIGURE_TREE : SF_FIGURE_CALLS;
}

void
sf_findings_free (SfFindings *self)
{
  g_clear_pointer (&self->tree, sf_tree_layout_free);
  g_clear_pointer (&self->hidden_tree, sf_tree_layout_free);
  g_clear_pointer (&self->calls, sf_call_layout_free);
  g_clear_pointer (&self->code, sf_listing_free);
  g_clear_pointer (&self->chart, sf_growth_chart_free);
  g_clear_pointer (&self->stops, g_array_unref);
  g_clear_pointer (&self->questions, g_array_unref);
  g_clear_pointer (&self->hints, g_array_unref);
  sf_solved_slide_free (self->solved);
  sf_slide_unref (self->slide);
  g_free (self->failure);
  g_free (self->verdict);
  g_free (self->summary);
  g_free (self);
}
