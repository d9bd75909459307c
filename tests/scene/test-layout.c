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

static gboolean
means (const SfState *state, SfGesture gesture, SfMove move)
{
  SfMeaning meaning = sf_state_interpret (state, &gesture);

  for (guint i = 0; i < meaning.n_moves; i++) {
    if (sf_move_equal (meaning.moves[i], move))
      return TRUE;
  }
  return FALSE;
}

/* Each piece is where the pointer finds it, and a click there makes a move, asks, or says why not.
 */
static void
check_place (const SfBoardFigure *board, const SfScene *scene, SfPlace place, GArray *boxes)
{
  SfRect box = sf_board_figure_locate (board, place);
  SfHit hit = sf_scene_pick (scene, sf_rect_centre (box));
  SfMeaning meaning = sf_state_interpret (board->state, &(SfGesture){ place });

  g_assert_cmpint (hit.kind, ==, SF_HIT_ITEM);
  g_assert_true (sf_place_equal (place, (SfPlace){ (gsize) hit.item, hit.column }));
  g_assert_true (meaning.n_moves > 0 || *meaning.refusal.text || meaning.question);
  g_array_append_val (boxes, box);
}

static void
check_board (const SfProblem *problem, const SfVariation *variation, gboolean playing, SfSize room)
{
  g_auto (SfBoardFigure) board = { *problem, variation, .playing = playing, .can_add = !playing };
  SfSize size = sf_board_figure_measure (&board, room);
  g_autoptr (SfScene) scene = sf_scene_new ((SfRect){ 0, 0, size.width, size.height });
  g_autoptr (GArray) boxes = g_array_new (FALSE, FALSE, sizeof (SfRect));
  g_autoptr (GArray) moves = list_all_moves (problem, variation);
  SfSpan cells = board.grid.cells;

  g_assert_cmpfloat (size.width, <=, room.width);
  /* Trays cover a part of a board that scrolls. */
  if (playing && size.height > room.height + 1)
    return;
  sf_board_figure_draw (&board, scene);
  for (gsize cell = cells.start; cell < cells.start + cells.length; cell++) {
    for (guint part = 0; part <= sf_state_count_parts (board.state, cell); part++)
      check_place (&board, scene, (SfPlace){ cell, part }, boxes);
  }
  assert_apart ((SfRect *) boxes->data, boxes->len, size);

  for (guint i = 0; i < moves->len; i++) {
    SfMove move = g_array_index (moves, SfMove, i);
    SfPlace place = sf_state_get_controls (board.state)->find_place (board.state, move);

    g_assert_true (means (board.state, (SfGesture){ place }, move) ||
                   means (board.state, (SfGesture){ place, { move.width, move.offset }, 2 }, move));
  }
}

static void
test_boards (void)
{
  g_autoptr (GRand) rand = start_random_test (4);

  for (int round = 0; round < 600; round++) {
    g_auto (SfProblem) problem = draw_problem (rand);
    g_autoptr (SfVariation) variation = sf_variation_new (NULL, 0);
    SfMove move;

    do {
      g_autoptr (SfVariation) before = g_steal_pointer (&variation);

      check_board (&problem, before, round % 2,
                   (SfSize){ 260 + draw_below (rand, 1500), 200 + draw_below (rand, 700) });
      move = draw_move (&problem, before, rand);
      variation = sf_variation_extend (before, move);
    } while (!sf_move_is_none (move));
  }
}

static SfGrid
fit_board (const SfGame *game, const char *text, const char *flag, SfSize room)
{
  g_auto (SfProblem) problem = parse_problem (game, text);
  g_auto (SfBoardFigure) board = { 0 };

  if (flag)
    change_rule (&problem, flag, "true");
  board.problem = problem;
  g_assert_cmpfloat (sf_board_figure_measure (&board, room).height, ==, room.height);
  return board.grid;
}

static void
test_boards_fill_their_room (void)
{
  SfSize room = { VIEW_WIDTH, VIEW_HEIGHT };
  g_autofree char *pluses = g_strnfill (100, '+');
  SfGrid heaps = fit_board (HEAPS, "3 1000000000000000000 0", NULL, room);

  g_assert_cmpfloat (fit_board (STONES, "1 2 3 7", NULL, room).bounds.width, >, 0.9 * room.width);
  g_assert_cmpuint (fit_board (FLIP, pluses, NULL, room).n_rows, >, 1);
  g_assert_cmpfloat (fit_board (FLIP, "+++++-++", "ring", room).radius, >, room.height / 4);
  g_assert_cmpuint (heaps.n_rows, ==, 3);
  g_assert_cmpfloat (heaps.zoom, >, 1);
}

static void
test_moves_in_a_stack_are_typed (void)
{
  g_auto (SfProblem) problem = parse_problem (HEAPS, "1000000000000");
  g_autoptr (SfState) state = NULL;

  change_rule (&problem, "code", "0.137");
  state = sf_state_new (&problem, NULL);
  g_assert_cmpint (sf_state_interpret (state, &(SfGesture){ 0 }).range.high, ==, 3);
  g_assert_true (means (state, (SfGesture){ .numbers = { 2 }, 1 }, (SfMove){ 0, 2 }));
  g_assert_nonnull (sf_state_interpret (state, &(SfGesture){ .numbers = { 3 }, 1 }).question);
  g_assert_true (
      means (state, (SfGesture){ .numbers = { 3, 999999999990 }, 2 }, (SfMove){ 0, 3, 7 }));
  g_assert_cmpstr (sf_state_interpret (state, &(SfGesture){ .numbers = { 4 }, 1 }).refusal.text, ==,
                   "That would take 4 counters, but a move takes at most 3.");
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
  g_test_add_func ("/layout/boards", test_boards);
  g_test_add_func ("/layout/boards-fill-their-room", test_boards_fill_their_room);
  g_test_add_func ("/layout/moves-in-a-stack-are-typed", test_moves_in_a_stack_are_typed);
  return g_test_run ();
}
