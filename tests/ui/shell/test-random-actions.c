/* STONEFLIP_ACTIONS=COUNT or COUNT:SEED sets the run, and each action is logged. A seed fixes
 * the draws, but not how far the threads have come at each of them. */
#include "base/sf-number.h"
#include "random-actions.h"
#include "scene/sf-spacing.h"

#define DEFAULT_ACTIONS 300
#define PATIENCE_SECONDS 0.5
#define LONGEST_CHECKED 40

static gboolean
is_settled (SfSession *session)
{
  SfAttempt main = sf_analysis_get_main (sf_session_get_analysis (session));

  return !sf_worker_is_busy (sf_editor_get_worker (sf_session_get_current_editor (session))) &&
         (main.failure || sf_tree_model_get_tree (sf_session_get_tree_model (session)));
}

static void
assert_text_in (const SfScene *scene, SfRect box, const char *text)
{
  for (guint i = 0; i < scene->shapes->len; i++) {
    const SfShape *shape = &g_array_index (scene->shapes, SfShape, i);

    if (shape->text && g_str_equal (shape->text, text) &&
        sf_rect_overlaps (box, sf_rect_around (shape->points[0], 0, 0)))
      return;
  }
  g_error ("“%s” is not on show", text);
}

static SfNumberText
expect_on_board (SfSession *session, const SfHit *hit)
{
  return sf_number (sf_position_get_cell (sf_session_get_problem (session).position, hit->item));
}

static SfNumberText
expect_in_tree (SfSession *session, const SfHit *hit)
{
  const SfTree *tree = sf_tree_model_get_tree (sf_session_get_tree_model (session));
  SfNumberText label = { "" };

  g_assert_cmpint (hit->item, <, tree->nodes->len);
  /* A crowded tree shrinks its nodes to dots. */
  if (hit->box.height >= SF_NODE_HEIGHT)
    g_strlcpy (label.text, sf_tree_get_node (tree, hit->item)->label, sizeof label.text);
  return label;
}

static SfNumberText
expect_in_table (SfSession *session, const SfHit *hit)
{
  SfTable *table = sf_analysis_get_table (sf_session_get_analysis (session));
  SfNumberText label = { "" };
  SfCell cell;

  g_assert_true (hit->item < table->n_rows && hit->column < table->n_columns);
  cell = sf_table_get_cell (table, hit->item, hit->column);
  if (cell.kind == SF_CELL_VALUE && !cell.unknown && table->style != SF_TABLE_PLOT)
    g_strlcpy (label.text, cell.text, sizeof label.text);
  return label;
}

static void
check_canvas (SfWindow *window, const char *type,
              SfNumberText (*expect) (SfSession *session, const SfHit *hit))
{
  SfCanvas *canvas = find_widget (window, type);
  g_autoptr (SfScene) scene = canvas ? draw_canvas (canvas, (SfRect){ 0, 0, 9000, 3000 }) : NULL;

  for (guint i = 0; scene && i < scene->hits->len; i++) {
    const SfHit *hit = &g_array_index (scene->hits, SfHit, i);
    SfNumberText expected = hit->kind == SF_HIT_ITEM ? expect (sf_window_get_session (window), hit)
                                                     : (SfNumberText){ "" };

    if (*expected.text && hit->box.x + hit->box.width < scene->view.width &&
        hit->box.y + hit->box.height < scene->view.height)
      assert_text_in (scene, hit->box, expected.text);
  }
}

static void
check_editor (SfWindow *window)
{
  SfEditor *editor = sf_session_get_current_editor (sf_window_get_session (window));
  GtkEditable *entry = find_widget (window, "SfEditorView");
  SfRemarkKind remark = sf_editor_get_remark (editor).kind;
  g_autoptr (SfPosition) shown = NULL;

  /* A refusal takes the place of the remark on text that is still wrong. */
  if (!entry || remark == SF_REMARK_INVALID || remark == SF_REMARK_REFUSED ||
      gtk_widget_has_css_class (GTK_WIDGET (entry), "summary"))
    return;
  shown = parse_position (sf_editor_get_game (editor), gtk_editable_get_text (entry));
  g_assert_true (sf_position_equal (shown, sf_editor_get_position (editor)));
}

/* Views keep the old answer for a moment, so that they do not blink. Once the new one has come,
 * nothing of the old may be left. Returns whether there was an answer to check. */
static gboolean
check_views (SfWindow *window)
{
  SfSession *session = sf_window_get_session (window);
  SfProblem problem = sf_session_get_problem (session);
  GtkWidget *card = find_widget (window, "SfResultCard");
  g_autoptr (SfSolution) afresh = NULL;
  g_autofree char *result = NULL;

  if (!sf_analysis_get_main (sf_session_get_analysis (session)).solution) {
    g_assert_true (!card || g_str_equal (get_headline (card), "Not solved"));
    return FALSE;
  }
  if (problem.position->length > LONGEST_CHECKED)
    return FALSE;

  afresh = solve_for_views (&problem);
  result = sf_outcome_describe (problem.position->game, afresh->value);
  if (card)
    g_assert_cmpstr (get_headline (card), ==,
                     sf_session_get_hide_answers (session) ? "Who wins?" : result);
  check_editor (window);
  check_canvas (window, "SfTreeView", expect_in_tree);
  if (problem.position->game == STONES)
    check_canvas (window, "SfBoardView", expect_on_board);
  if (sf_session_get_mode (session) == SF_MODE_EXPLORE && !sf_session_get_hide_answers (session) &&
      !sf_analysis_get_chosen (sf_session_get_analysis (session)).progress)
    check_canvas (window, "SfTableView", expect_in_table);
  return TRUE;
}

static gboolean
settle_and_check (SfWindow *window)
{
  SfSession *session = sf_window_get_session (window);
  g_autoptr (GTimer) timer = g_timer_new ();

  wait_for_frame (window);
  REPEAT_UNTIL (is_settled (session)) {
    if (g_timer_elapsed (timer, NULL) > PATIENCE_SECONDS)
      activate (window, "win.cancel");
    run_main_loop_for (2);
    assert_models_agree (session);
  }
  return check_views (window);
}

static void
test_random_actions (void)
{
  const char *run = g_getenv ("STONEFLIP_ACTIONS");
  char *rest = NULL;
  guint64 count = run ? g_ascii_strtoull (run, &rest, 10) : DEFAULT_ACTIONS;
  g_autoptr (GRand) rand =
      start_random_test (rest && *rest == ':' ? g_ascii_strtoull (rest + 1, NULL, 10) : 1);
  SfWindow *window = open_window ();
  guint n_checked = 0;

  for (guint64 i = 0; i < count; i++) {
    int pace = draw_below (rand, 4);

    act_at_random (&window, rand);
    assert_models_agree (sf_window_get_session (window));
    if (pace == 0)
      n_checked += settle_and_check (window);
    else if (pace == 1)
      wait_for_frame (window);
    else if (pace == 2)
      g_main_context_iteration (NULL, FALSE);
  }
  if (ADW_IS_MESSAGE_DIALOG (find_dialog (window)))
    gtk_window_close (find_dialog (window));
  close_window (window);
  run_main_loop_for (GRACE_MS);

  g_test_message ("%" G_GUINT64_FORMAT " actions, with the views checked after %u", count,
                  n_checked);
  g_assert_cmpuint (n_checked, >=, count / 20);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  start_application ();
  g_test_add_func ("/window/random-actions", test_random_actions);
  return g_test_run ();
}
