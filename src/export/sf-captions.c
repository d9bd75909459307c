#include "export/sf-captions.h"

#include "base/sf-number.h"
#include "engine/sf-play.h"
#include "render/sf-markdown.h"

#include <glib/gi18n.h>

#define LONGEST_QUOTED_POSITION 100

static void
add_line (GString *text, const char *line)
{
  if (line && *line)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
}

static void
take_line (GString *text, char *line)
{
  add_line (text, line);
  g_free (line);
}

char *
sf_caption_setting (const SfProblem *problem, gboolean with_position)
{
  const SfGame *game = problem->rules->game;
  g_autofree char *rules = sf_rules_describe (problem->rules, SF_WORDS_BRIEF);
  GString *text = g_string_new (_ (game->name));

  g_string_append_printf (text, " · %s", rules);
  if (with_position && problem->position->length <= LONGEST_QUOTED_POSITION) {
    g_autofree char *typed = sf_position_format (problem->position);
    g_autoptr (GString) position = g_string_new (typed);

    g_string_replace (position, "-", "−", 0);
    g_string_append_printf (text, " · %s", position->str);
  }
  return g_string_free (text, FALSE);
}

char *
sf_caption_note (const SfSlide *slide)
{
  return slide->plain_note ? g_strdup (slide->note) : sf_markdown_strip (slide->note);
}

char *
sf_caption_step (const SfSolvedSlide *solved)
{
  const char *solver = _ (solved->slide->solver->name);

  if (!sf_solved_slide_is_replay (solved))
    return g_strdup (solver);
  /* Translators: the name of a solver, and two numbers. */
  return g_strdup_printf (_ ("%s, step %s of %s"), solver,
                          sf_number_grouped (solved->step + 1).text,
                          sf_number_grouped (solved->trace->events->len).text);
}

char *
sf_caption_result (const SfSolution *solution)
{
  const SfGame *game = solution->problem.rules->game;
  GString *text = g_string_new (NULL);

  take_line (text, sf_outcome_describe (game, solution->value));
  take_line (text, sf_solution_summarize (solution));
  if (game->scoring->describe_scores)
    take_line (text, game->scoring->describe_scores (solution->scores));
  return g_string_free (text, FALSE);
}

static void
explain_match (GString *text, const SfSlide *slide)
{
  const SfScoring *scoring = slide->problem.rules->game->scoring;
  SfStatus status = sf_problem_get_status (&slide->problem, slide->played);

  if (scoring->describe_scores)
    take_line (text, scoring->describe_scores (status.scores));
  if (status.n_moves > 0)
    take_line (text, g_strdup_printf (_ ("Player %d to move"),
                                      sf_player_at_turn (slide->played->length) + 1));
}

static void
explain_solution (GString *text, const SfSolvedSlide *solved, SfFigureKind kind)
{
  guint32 node = kind == SF_FIGURE_TREE && solved->slide->node && solved->slide->node->length > 0
                     ? sf_tree_find (solved->tree, solved->slide->node)
                     : SF_NO_NODE;

  if (node != SF_NO_NODE) {
    take_line (text, sf_tree_explain_node (solved->tree, node));
  } else if (kind == SF_FIGURE_NIM_SUM) {
    take_line (text, sf_nim_sum_explain (&solved->nim_sum));
  } else if (kind == SF_FIGURE_TABLE && solved->explanation.formula) {
    add_line (text, solved->explanation.formula);
    add_line (text, solved->explanation.sentence);
  } else {
    take_line (text, sf_caption_result (solved->solution));
  }
}

char *
sf_caption_explanation (const SfSolvedSlide *solved, SfFigureKind kind)
{
  const SfSlide *slide = solved->slide;
  GString *text = g_string_new (NULL);

  if (kind == SF_FIGURE_CALLS || (kind <= SF_FIGURE_TABLE && sf_solved_slide_is_replay (solved))) {
    take_line (text, sf_caption_step (solved));
    if (!slide->hide_answers) {
      add_line (text, solved->narration.headline);
      add_line (text, solved->narration.sentence);
    }
  } else if (kind == SF_FIGURE_BOARD && slide->mode == SF_MODE_PLAY) {
    explain_match (text, slide);
  } else if (!slide->hide_answers) {
    explain_solution (text, solved, kind);
  }
  return g_string_free (text, FALSE);
}

char *
sf_caption_legend (const SfSolvedSlide *solved, SfFigureKind kind)
{
  const SfSlide *slide = solved->slide;
  gboolean shows_solution = slide->mode == SF_MODE_EXPLORE && !slide->hide_answers;
  GString *text = g_string_new (NULL);

  if (kind == SF_FIGURE_BOARD) {
    /* Only where points are scored do the cells go to a player. */
    if (!sf_scoring_is_win_or_lose (slide->problem.rules->game->scoring) &&
        (shows_solution || sf_solved_slide_get_variation (solved)->length > 0))
      add_line (text, _ ("Player 1 is blue and round, and Player 2 orange and square."));
  } else if (kind == SF_FIGURE_NIM_SUM) {
    add_line (text, solved->nim_sum.caption.text);
  } else if (kind == SF_FIGURE_TABLE) {
    add_line (text, solved->table->caption);
    add_line (text, slide->hide_answers && solved->table->has_styles ? NULL : solved->table->note);
    if (solved->table->style == SF_TABLE_FOLDED && !slide->hide_answers)
      add_line (text, _ ("Each row is one period. The ringed values are exceptions."));
  } else {
    take_line (text, kind == SF_FIGURE_TREE
                         ? sf_tree_describe (solved->tree)
                         : sf_call_tree_describe (slide->problem.rules->game, slide->solver));
    if (kind == SF_FIGURE_CALLS || !slide->merge)
      add_line (text, _ ("Player 1 moves at round nodes, and Player 2 at square ones."));
    if (kind == SF_FIGURE_TREE && !slide->hide_answers)
      add_line (text, _ ("The thickest line follows perfect play."));
  }
  if (solved->shows_part)
    add_line (text, _ ("Only a part is shown."));
  return g_string_free (text, FALSE);
}

void
sf_figure_words_clear (SfFigureWords *self)
{
  g_free (self->setting);
  g_free (self->explanation);
  g_free (self->legend);
}
