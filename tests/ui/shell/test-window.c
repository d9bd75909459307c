#include "contrast.h"
#include "driving.h"

static void
test_typing_shows_the_result (const SfGame *game)
{
  g_auto (SfProblem) problem = make_problem (game, 5);
  g_autofree char *text = sf_position_format (problem.position);
  g_autofree char *result =
      sf_outcome_describe (game, brute_outcome (&problem, sf_variation_empty ()));
  SfWindow *window = open_window ();
  SfSession *session = sf_window_get_session (window);

  sf_session_set_game (session, game);
  sf_session_set_rules (session, problem.rules);
  gtk_editable_set_text (find_widget (window, "SfEditorView"), text);
  WAIT_UNTIL (sf_position_equal (wait_for_solution (session)->problem.position, problem.position));
  g_assert_cmpstr (get_headline (find_widget (window, "SfResultCard")), ==, result);
  close_window (window);
}

static void
test_presets_can_be_chosen (const SfGame *game)
{
  SfWindow *window = open_window ();
  SfSession *session = sf_window_get_session (window);
  g_autoptr (GPtrArray) menus =
      find_widgets (find_widget (window, "SfRulesBar"), GTK_TYPE_MENU_BUTTON);
  g_autoptr (GPtrArray) buttons = NULL;

  sf_session_set_game (session, game);
  gtk_menu_button_popup (menus->pdata[0]);
  wait_for_frame (window);
  buttons = find_widgets (menus->pdata[0], GTK_TYPE_CHECK_BUTTON);
  g_assert_null (game->presets[buttons->len].name);
  for (guint chosen = buttons->len; chosen-- > 0;) {
    gtk_widget_activate (buttons->pdata[chosen]);
    g_assert_true (sf_rules_find_preset (sf_session_get_rules (session, game)) ==
                   &game->presets[chosen]);
    for (guint i = 0; i < buttons->len; i++)
      g_assert_cmpint (gtk_check_button_get_active (buttons->pdata[i]), ==, i == chosen);
  }
  close_window (window);
}

static void
test_emptying_during_a_load (void)
{
  SfWindow *window = open_window ();
  SfEditor *editor = sf_session_get_current_editor (sf_window_get_session (window));
  GtkEditable *entry = find_widget (window, "SfEditorView");

  sf_editor_load_text (editor, sf_editor_get_game (editor)->example);
  gtk_editable_set_text (entry, "");
  WAIT_UNTIL (!sf_worker_is_busy (sf_editor_get_worker (editor)));
  g_assert_cmpstr (gtk_editable_get_text (entry), ==, sf_editor_get_text (editor));
  close_window (window);
}

static void
test_closing_during_a_solve (const SfGame *game)
{
  g_auto (SfProblem) problem = make_problem (game, 80);

  for (SfMode mode = 0; mode < SF_N_MODES; mode++) {
    SfWindow *window = open_window ();
    SfSession *session = sf_window_get_session (window);

    set_problem (session, &problem);
    sf_session_set_solver (session, game->solvers[0]);
    sf_session_set_mode (session, mode);
    if (mode == SF_MODE_EXPLORE)
      wait_for_tree (session);
    g_assert_nonnull (sf_analysis_get_chosen (sf_session_get_analysis (session)).progress);
    close_window (window);
  }
  run_main_loop_for (GRACE_MS);
}

static void
test_closing_takes_dialogs_along (void)
{
  const char *const actions[] = { "win.compare", "export.figure", "export.worksheets", "app.help",
                                  "app.shortcuts" };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++) {
    SfWindow *window = open_window ();
    AdwActionRow *row;

    wait_for_tree (sf_window_get_session (window));
    activate (window, actions[i]);
    WAIT_UNTIL (find_dialog (window));
    watch_widgets (find_dialog (window));
    wait_for_frame (find_dialog (window));
    row = find_widget (find_dialog (window), "AdwComboRow");
    if (row)
      adw_action_row_activate (row);
    wait_for_frame (window);
    close_window (window);
    g_assert_null (find_dialog (NULL));
  }
}

static void
test_wrong_seed_is_shown (void)
{
  SfWindow *window = open_window ();
  GtkPopover *popover;
  GtkEditable *seed;

  activate (find_widget (window, "SfBoardCard"), "card.choose-random");
  popover = find_widget (window, "SfRandomPopover");
  seed = find_widget (popover, "GtkEntry");
  gtk_editable_set_text (seed, "x");
  gtk_popover_popdown (popover);
  wait_for_frame (window);

  activate (window, "win.random");
  g_assert_true (gtk_widget_get_mapped (GTK_WIDGET (seed)));
  g_assert_true (
      gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (window)), GTK_WIDGET (seed)));
  close_window (window);
}

static void
test_last_row_is_reached (void)
{
  g_auto (SfProblem) problem = make_problem (STONES, 2000000);
  SfWindow *window = open_window ();
  SfCanvas *table = find_widget (window, "SfTableView");
  gint64 n_rows;

  set_problem (sf_window_get_session (window), &problem);
  wait_for_solution (sf_window_get_session (window));
  n_rows = sf_analysis_get_table (sf_session_get_analysis (sf_window_get_session (window)))->n_rows;
  press_key (table, GDK_KEY_End);
  REPEAT_UNTIL (get_last_shown_row (table) == n_rows - 1)
    wait_for_frame (window);
  close_window (window);
}

static void
test_right_to_left (void)
{
  const char *const views[] = { "GtkText", "SfBoardView", "SfTableView", "SfTreeView" };
  SfWindow *window;

  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  window = open_window ();
  g_assert_cmpint (gtk_widget_get_direction (GTK_WIDGET (window)), ==, GTK_TEXT_DIR_RTL);
  for (guint i = 0; i < G_N_ELEMENTS (views); i++)
    g_assert_cmpint (gtk_widget_get_direction (find_widget (window, views[i])), ==,
                     GTK_TEXT_DIR_LTR);
  close_window (window);
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

static guint32
look_up_colour (gpointer widget, const char *name)
{
  GdkRGBA colour;

  g_assert_true (
      gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, &colour));
  return (guint32) (colour.red * 255) << 16 | (guint32) (colour.green * 255) << 8 |
         (guint32) (colour.blue * 255);
}

static void
test_text_colours (void)
{
  const char *const inks[] = { "player_one", "player_two", "good", "bad", "quiet" };
  const char *const grounds[] = { "view_bg_color", "window_bg_color", "popover_bg_color",
                                  "highlight" };
  SfWindow *window = open_window ();

  for (int dark = 1; dark >= 0; dark--) {
    adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                        dark ? ADW_COLOR_SCHEME_FORCE_DARK
                                             : ADW_COLOR_SCHEME_FORCE_LIGHT);
    wait_for_frame (window);
    g_assert_cmpint (look_up_colour (window, grounds[0]) < 0x800000, ==, dark);
    for (guint i = 0; i < G_N_ELEMENTS (inks); i++) {
      for (guint j = 0; j < G_N_ELEMENTS (grounds); j++)
        g_assert_cmpfloat (
            get_contrast (look_up_colour (window, inks[i]), look_up_colour (window, grounds[j])),
            >=, LEAST_CONTRAST);
    }
  }
  close_window (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  start_application ();
  add_test_for_each_game ("/window/typing-shows-the-result", test_typing_shows_the_result);
  add_test_for_each_game ("/window/presets-can-be-chosen", test_presets_can_be_chosen);
  g_test_add_func ("/window/emptying-during-a-load", test_emptying_during_a_load);
  add_test_for_each_game ("/window/closing-during-a-solve", test_closing_during_a_solve);
  g_test_add_func ("/window/closing-takes-dialogs-along", test_closing_takes_dialogs_along);
  g_test_add_func ("/window/wrong-seed-is-shown", test_wrong_seed_is_shown);
  g_test_add_func ("/window/last-row-is-reached", test_last_row_is_reached);
  g_test_add_func ("/window/right-to-left", test_right_to_left);
  g_test_add_func ("/window/text-colours", test_text_colours);
  return g_test_run ();
}
