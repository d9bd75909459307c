#include "contrast.h"
#include "sampling.h"
#include "scene/sf-board-figure.h"
#include "scene/sf-call-figure.h"
#include "scene/sf-chart-figure.h"
#include "scene/sf-table-figure.h"
#include "scene/sf-tree-figure.h"

static const SfRect view = { 0, 0, 1200, 700 };

static SfInk
find_ground (const SfScene *scene, guint text)
{
  SfRect point = sf_rect_around (g_array_index (scene->shapes, SfShape, text).points[0], 0, 0);

  while (text-- > 0) {
    const SfShape *shape = &g_array_index (scene->shapes, SfShape, text);

    if (shape->kind == SF_SHAPE_BOX && shape->pen.fill != SF_INK_NONE &&
        sf_rect_overlaps (shape->box, point))
      return shape->pen.fill;
  }
  return SF_INK_PAPER;
}

/* Checks the texts of the scene, and empties it for the next figure. */
static void
check_scene (SfScene *scene)
{
  for (guint i = 0; i < scene->shapes->len; i++) {
    const SfShape *shape = &g_array_index (scene->shapes, SfShape, i);
    gboolean shown =
        shape->text && sf_rect_overlaps (view, sf_rect_around (shape->points[0], 0, 0));
    SfInk ground = shown ? find_ground (scene, i) : SF_INK_NONE;

    for (SfPalette palette = 0; ground != SF_INK_NONE && palette < SF_N_PALETTES; palette++) {
      double contrast = get_contrast (sf_palette_get_rgb (palette, shape->font.ink),
                                      sf_palette_get_rgb (palette, ground));

      if (contrast < LEAST_CONTRAST)
        g_error ("“%s” in ink %d on ink %d has a contrast of %.2f in palette %d", shape->text,
                 shape->font.ink, ground, contrast, palette);
    }
  }
  g_array_set_size (scene->shapes, 0);
}

static void
check_boards (SfSolution *solution, const SfVariation *variation, SfScene *scene, GRand *rand)
{
  const SfPosition *position = solution->problem.position;
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (GArray) moves = list_all_moves (&solution->problem, variation);
  g_autoptr (GArray) hints = sf_solution_list_hints (solution, variation, moves, budget, NULL);
  SfBoardFigure boards[] = {
    { solution->problem, NULL, solution, solution->solver, .selected.length = position->length / 2,
      .can_add = TRUE },
    { solution->problem, variation, solution, .selected.length = position->length,
      .has_cursor = TRUE },
    { solution->problem, variation, .preview = draw_move (&solution->problem, variation, rand),
      .hints = (SfHint *) hints->data, .n_hints = hints->len, .playing = TRUE, .hinting = TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++) {
    sf_board_figure_measure (&boards[i], (SfSize){ view.width, view.height });
    sf_board_figure_draw (&boards[i], scene);
    sf_board_figure_clear (&boards[i]);
    g_assert_true (position->length == 0 || scene->shapes->len > 0);
    check_scene (scene);
  }
}

static void
check_tables (SfSolution *solution, const SfVariation *variation, SfScene *scene)
{
  for (SfTableStyle style = 0; style <= SF_TABLE_PLOT; style++) {
    g_autoptr (SfTable) table = sf_solution_new_table (solution, style);
    SfKey key = sf_table_find_variation (table, variation);
    g_auto (SfExplanation) explanation = sf_table_explain (table, key);
    SfTableFigure figure = { table, key, explanation.dependencies, explanation.n_dependencies };

    sf_table_figure_measure (&figure, (SfSize){ view.width, view.height });
    sf_table_figure_draw (&figure, scene);
    check_scene (scene);
  }
}

static void
check_tree (SfSolution *solution, const SfVariation *variation, SfScene *scene, gboolean merge)
{
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (SfTree) tree = sf_tree_new (
      solution, &(SfTreeOptions){ .merge = merge, .numbers = variation->length }, budget, NULL);
  g_autoptr (SfTreeLayout) layout = sf_tree_layout_new (tree);

  sf_tree_figure_draw (&(SfTreeFigure){ layout, variation, .has_pointed = TRUE }, scene);
  check_scene (scene);
}

static void
check_calls (const SfProblem *problem, SfScene *scene, GRand *rand)
{
  for (const SfSolver *const *solver = problem->position->game->solvers; *solver; solver++) {
    g_autoptr (SfBudget) budget = sf_budget_new (NULL);
    g_autoptr (SfTrace) trace = sf_solver_trace (*solver, problem, budget, NULL);
    g_autoptr (SfCallLayout) layout =
        trace && trace->calls->len > 0 ? sf_call_layout_new (trace, trace->calls->len) : NULL;

    if (layout)
      sf_call_figure_draw (&(SfCallFigure){ layout, draw_below (rand, trace->events->len) }, scene);
    check_scene (scene);
  }
}

static void
test_games (void)
{
  g_autoptr (GRand) rand = start_random_test (1);

  for (int round = 0; round < 200; round++) {
    g_auto (SfProblem) problem = round == 0 ? parse_problem (FLIP, "+{120}") : draw_problem (rand);
    g_autoptr (SfSolution) solution = solve_for_views (&problem);
    g_autoptr (SfScene) scene = sf_scene_new (view);
    SfMove move = draw_move (&problem, sf_variation_empty (), rand);
    g_autoptr (SfVariation) variation = sf_variation_new (&move, move.width > 0 && round % 3 > 0);

    check_boards (solution, variation, scene, rand);
    check_tables (solution, variation, scene);
    check_tree (solution, variation, scene, round % 2);
    if (round > 0)
      check_calls (&problem, scene, rand);
  }
}

static void
test_charts (void)
{
  const SfChartPoint points[] = { { 0, 1 }, { 1, -1, SF_POINT_FLAGGED }, { 2, 1 } };
  const SfSeries series[] = {
    { "a", points, 3 }, { "b", points, 2 }, { "c", points, 1 }, { "d", points + 1, 2 }
  };
  g_autoptr (SfScene) scene = sf_scene_new (view);

  g_assert_cmpfloat_with_epsilon (get_contrast (0x000000, 0xffffff), 21, 1e-9);
  sf_chart_figure_draw (&(SfChartFigure){ series, G_N_ELEMENTS (series), "x", "y", "limit", 1 },
                        scene);
  check_scene (scene);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/inks/games", test_games);
  g_test_add_func ("/inks/charts", test_charts);
  return g_test_run ();
}
