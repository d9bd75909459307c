#include "sampling.h"
#include "scene/sf-board-figure.h"
#include "scene/sf-call-figure.h"
#include "scene/sf-table-figure.h"
#include "scene/sf-tree-figure.h"

#define VIEW_WIDTH 900
#define VIEW_HEIGHT 500
#define MOST_SHAPES 3000

static void
assert_apart (const SfRect *boxes, guint n_boxes, SfSize size)
{
  for (guint i = 0; i < n_boxes; i++) {
    g_assert_true (boxes[i].x >= 0 && boxes[i].x + boxes[i].width <= size.width);
    g_assert_true (boxes[i].y >= 0 && boxes[i].y + boxes[i].height <= size.height);
    for (guint j = 0; j < i; j++)
      g_assert_false (sf_rect_overlaps (boxes[i], boxes[j]));
  }
}

static void
test_game_trees (void)
{
  g_autoptr (GRand) rand = start_random_test (1);

  for (int round = 0; round < 160; round++) {
    const SfGame *game = sf_games[round % 2];
    g_auto (SfProblem) problem = { draw_position (game, draw_below (rand, 18), rand),
                                   draw_rules (game, rand) };
    g_autoptr (SfSolution) solution = solve_for_views (&problem);
    SfTreeOptions options = { round % 5 == 0, round >> 1 & 1 };

    for (int click = 0; click < 6; click++) {
      g_autoptr (SfBudget) budget = sf_budget_new (NULL);
      g_autoptr (SfUnfolding) unfolding = options.unfolding;
      g_autoptr (SfTree) tree = sf_tree_new (solution, &options, budget, NULL);
      g_autoptr (SfTreeLayout) layout = sf_tree_layout_new (tree);
      g_autofree SfRect *boxes = g_new (SfRect, tree->nodes->len);
      const SfTreeNode *clicked = sf_tree_get_node (tree, draw_below (rand, tree->nodes->len));

      for (guint32 i = 0; i < tree->nodes->len; i++)
        boxes[i] = sf_tree_layout_get_box (layout, i);
      assert_apart (boxes, tree->nodes->len, layout->spacing.size);
      options.unfolding = sf_unfolding_with (unfolding, clicked->variation, MAX (clicked->page, 0));
    }
    sf_unfolding_unref (options.unfolding);
  }
}

static void
test_call_trees (void)
{
  g_autoptr (GRand) rand = start_random_test (2);

  for (int round = 0; round < 150; round++) {
    g_auto (SfProblem) problem = draw_problem (rand);
    g_autoptr (SfBudget) budget = sf_budget_new (NULL);
    g_autoptr (SfTrace) trace =
        sf_solver_trace (problem.position->game->solvers[round % 2], &problem, budget, NULL);
    g_autoptr (SfCallLayout) layout = sf_call_layout_new (trace, trace->calls->len);
    g_autofree SfRect *boxes = g_new (SfRect, trace->calls->len);

    for (guint32 i = 0; i < trace->calls->len; i++)
      boxes[i] = sf_call_layout_get_box (layout, i);
    assert_apart (boxes, trace->calls->len, layout->spacing.size);
  }
}

/* Returns how many calls have their name beside them. */
static guint
assert_calls_fit (SfCallLayout *layout, guint32 step, SfSize room)
{
  g_autoptr (SfScene) scene = NULL;
  double zoom = 0;
  guint n_named = 0;

  sf_call_layout_fit (layout, step, room, &zoom);
  scene = sf_scene_new ((SfRect){ 0, 0, layout->spacing.size.width, layout->spacing.size.height });
  g_assert_cmpfloat (scene->view.width * zoom, <, room.width + 0.5);
  g_assert_cmpfloat (scene->view.height * zoom, <, room.height + 0.5);

  sf_call_figure_draw (&(SfCallFigure){ layout, step }, scene);
  for (guint i = 0; i < scene->hits->len; i++)
    assert_apart (&g_array_index (scene->hits, SfHit, i).box, 1, layout->spacing.size);
  for (guint i = 0; i < scene->shapes->len; i++) {
    const char *text = g_array_index (scene->shapes, SfShape, i).text;

    n_named += text && strchr (text, '(');
  }
  return n_named;
}

static void
test_call_trees_fit (void)
{
  g_autoptr (GRand) rand = start_random_test (3);

  for (int round = 0; round < 100; round++) {
    g_auto (SfProblem) problem = draw_problem (rand);
    g_autoptr (SfBudget) budget = sf_budget_new (NULL);
    g_autoptr (SfTrace) trace =
        sf_solver_trace (problem.position->game->solvers[round % 2], &problem, budget, NULL);
    g_autoptr (SfCallLayout) layout = sf_call_layout_new_growing (trace);
    SfSize room = { 250 + draw_below (rand, 900), 130 + draw_below (rand, 500) };

    assert_calls_fit (layout, draw_below (rand, trace->events->len), room);
    assert_calls_fit (layout, trace->events->len - 1, room);
  }
}

static void
test_deep_calls_are_named (void)
{
  g_auto (SfProblem) problem = parse_problem (HEAPS, "3 5 7");
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (SfTrace) trace = sf_solver_trace (HEAPS->solvers[1], &problem, budget, NULL);
  g_autoptr (SfCallLayout) layout = sf_call_layout_new_growing (trace);

  g_assert_cmpuint (assert_calls_fit (layout, 13, (SfSize){ 700, 290 }), ==, 14);
}

static SfScene *
look_at_end (SfSize size)
{
  return sf_scene_new ((SfRect){ MAX (size.width - VIEW_WIDTH, 0),
                                 MAX (size.height - VIEW_HEIGHT, 0), VIEW_WIDTH, VIEW_HEIGHT });
}

static void
assert_small_and_reaches (const SfScene *scene, gint64 item)
{
  gboolean reached = FALSE;

  g_assert_cmpuint (scene->shapes->len, <, MOST_SHAPES);
  g_assert_cmpuint (scene->hits->len, <, MOST_SHAPES);
  for (guint i = 0; i < scene->hits->len; i++) {
    SfHit hit = sf_scene_pick (scene, sf_rect_centre (g_array_index (scene->hits, SfHit, i).box));

    reached |= hit.kind == SF_HIT_ITEM && hit.item == item &&
               sf_rect_centre (hit.box).x < VIEW_WIDTH && sf_rect_centre (hit.box).y < VIEW_HEIGHT;
  }
  g_assert_true (reached);
}

static void
check_huge (const SfProblem *problem)
{
  g_autoptr (SfSolution) solution = solve_for_views (problem);
  g_autoptr (SfTable) table = sf_solution_new_table (solution, SF_TABLE_PLAIN);
  SfTableFigure figure = { table, SF_NO_KEY };
  g_auto (SfBoardFigure) board = { *problem, .solution = solution };
  g_autoptr (SfScene) foot =
      look_at_end (sf_table_figure_measure (&figure, (SfSize){ VIEW_WIDTH, VIEW_HEIGHT }));
  g_autoptr (SfScene) end =
      look_at_end (sf_board_figure_measure (&board, (SfSize){ VIEW_WIDTH, VIEW_HEIGHT }));

  sf_table_figure_draw (&figure, foot);
  assert_small_and_reaches (foot, table->n_rows - 1);
  sf_board_figure_draw (&board, end);
  assert_small_and_reaches (end, (gint64) problem->position->length - 1);
}

static void
test_huge_positions (void)
{
  g_auto (SfProblem) row = make_problem (STONES, 3000000);
  g_auto (SfProblem) grid = make_problem (STONES, 1000);
  g_auto (SfProblem) string = parse_problem (FLIP, "+{50000000}");

  change_rule (&grid, "from", "ends");
  check_huge (&row);
  check_huge (&grid);
  check_huge (&string);
}

static void
test_huge_call_tree (void)
{
  g_auto (SfProblem) problem = make_problem (STONES, 19);
  g_autoptr (SfBudget) budget = sf_budget_new (NULL);
  g_autoptr (SfTrace) trace = sf_solver_trace (STONES->solvers[0], &problem, budget, NULL);
  g_autoptr (SfCallLayout) layout = sf_call_layout_new (trace, trace->calls->len);
  guint32 last = trace->calls->len - 1;
  g_autoptr (SfScene) scene = sf_scene_new (sf_rect_around (
      sf_rect_centre (sf_call_layout_get_box (layout, last)), VIEW_WIDTH, VIEW_HEIGHT));

  sf_call_figure_draw (&(SfCallFigure){ layout, trace->events->len - 1 }, scene);
  assert_small_and_reaches (scene, last);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layout/game-trees", test_game_trees);
  g_test_add_func ("/layout/call-trees", test_call_trees);
  g_test_add_func ("/layout/call-trees-fit", test_call_trees_fit);
  g_test_add_func ("/layout/deep-calls-are-named", test_deep_calls_are_named);
  g_test_add_func ("/layout/huge-positions", test_huge_positions);
  g_test_add_func ("/layout/huge-call-tree", test_huge_call_tree);
  return g_test_run ();
}
