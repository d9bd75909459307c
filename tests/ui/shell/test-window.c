#include "contrast.h"
#include "driving.h"

#include "session/sf-catalog.h"

static void
test_typing_shows_the_result (const SfGame *game)
{
  g_auto (SfProblem) problem = make_problem (game, 2);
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
open_rules (SfWindow *window)
{
  activate (window, "win.rules");
  wait_for_frame (window);
}

static GtkWidget *
find_button (gpointer root, const char *label)
{
  g_autoptr (GPtrArray) labels = find_widgets (root, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++) {
    GtkWidget *button = gtk_widget_get_ancestor (labels->pdata[i], GTK_TYPE_BUTTON);

    if (button && g_str_equal (gtk_label_get_text (labels->pdata[i]), label))
      return button;
  }
  return NULL;
}

static gboolean
shows_text (gpointer root, const char *part)
{
  g_autoptr (GPtrArray) labels = find_widgets (root, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++) {
    if (strstr (gtk_label_get_text (labels->pdata[i]), part))
      return TRUE;
  }
  return FALSE;
}

static void
click (gpointer root, const char *label)
{
  g_signal_emit_by_name (find_button (root, label), "clicked");
}

static void
test_presets_can_be_chosen (const SfGame *game)
{
  SfWindow *window = open_window ();
  SfSession *session = sf_window_get_session (window);
  g_autoptr (GArray) entries = sf_catalog_get_entries (game);
  const SfCatalogEntry *last = &g_array_index (entries, SfCatalogEntry, entries->len - 1);

  open_rules (window);
  click (find_widget (window, "SfCatalogList"), last->title);
  g_assert_true (sf_rules_equal (sf_session_get_problem (session).rules, last->rules));
  g_assert_null (find_widget (window, "SfRulesPopover"));
  g_assert_nonnull (find_button (find_widget (window, "SfRulesBar"), last->title));

  open_rules (window);
  g_assert_true (gtk_toggle_button_get_active (
      GTK_TOGGLE_BUTTON (find_button (find_widget (window, "SfCatalogList"), last->title))));
  close_window (window);
}

static void
test_clashing_rule_gives_way (void)
{
  g_autoptr (SfRules) defaults = sf_rules_new (STONES, NULL);
  SfWindow *window = open_window ();
  SfSession *session = sf_window_get_session (window);
  GtkWidget *form;

  sf_session_set_game (session, STONES);
  sf_session_set_rules (session, defaults);
  open_rules (window);
  form = find_widget (window, "SfRulesForm");
  click (form, "The stones left");
  click (form, "Either end");
  click (form, "growing");
  g_assert_cmpstr (sf_session_get_problem (session).rules->values[0].text, ==, "growing");
  g_assert_cmpstr (sf_session_get_problem (session).rules->values[1].text, ==, "front");
  g_assert_cmpstr (sf_session_get_problem (session).rules->values[2].text, ==, "rest");
  g_assert_true (shows_text (form, "“Take from” was reset"));

  click (form, "Either end");
  g_assert_cmpstr (gtk_editable_get_text (find_widget (form, "GtkEntry")), ==, "1-3");
  gtk_editable_set_text (find_widget (form, "GtkEntry"), "0");
  g_assert_true (gtk_widget_has_css_class (find_widget (form, "GtkEntry"), "error"));
  g_assert_cmpstr (sf_session_get_problem (session).rules->values[0].text, ==, "1-3");
  sf_session_set_rules (session, defaults);
  close_window (window);
}

static void
test_code_replaces_the_counts (void)
{
  SfWindow *window = open_window ();
  SfSession *session = sf_window_get_session (window);
  g_autoptr (GPtrArray) fields = NULL;
  GtkWidget *form;

  activate (window, "win.game::heaps");
  open_rules (window);
  form = find_widget (window, "SfRulesForm");
  fields = find_widgets (form, GTK_TYPE_ENTRY);
  gtk_editable_set_text (fields->pdata[1], "0.13");
  g_assert_true (shows_text (form, "3 at place 2: take 2 counters from a heap."));
  g_assert_cmpstr (gtk_editable_get_text (fields->pdata[0]), ==, "");
  gtk_editable_insert_text (fields->pdata[1], "8", 1, &(int){ 4 });
  g_assert_true (gtk_widget_has_css_class (fields->pdata[1], "error") && shows_text (form, "8"));
  g_assert_cmpstr (sf_session_get_problem (session).rules->values[1].text, ==, "0.13");

  click (form, "any");
  g_assert_cmpstr (sf_session_get_problem (session).rules->values[1].text, ==, "");
  g_assert_cmpstr (gtk_editable_get_text (fields->pdata[0]), ==, "any");
  close_window (window);
}

static void
test_verdict_follows_the_solver (const SfGame *game)
{
  g_auto (SfProblem) problem = make_problem (game, 2);
  SfWindow *window = open_window ();
  SfSession *session = sf_window_get_session (window);

  set_problem (session, &problem);
  for (const SfSolver *const *solver = game->solvers; *solver; solver++) {
    g_autofree char *reason = NULL;

    if (!sf_solver_supports (*solver, problem.rules, NULL))
      continue;
    sf_session_set_solver (session, *solver);
    wait_for_solution (session);
    wait_for_frame (window);
    reason =
        sf_solution_summarize (sf_analysis_get_chosen (sf_session_get_analysis (session)).solution);
    g_assert_true (shows_text (find_widget (window, "SfResultCard"), reason));
  }
  close_window (window);
}

static void
test_doubter_plays_the_losing_side (void)
{
  g_auto (SfProblem) problem = parse_problem (STONES, "1 2 3 -9 20");
  SfWindow *window = open_window ();
  SfSession *session = sf_window_get_session (window);
  SfMatch *match = sf_session_get_match (session);
  SfOpponent opponent;
  SfPlayer computer;

  set_problem (session, &problem);
  g_assert_cmpint (sf_solution_get_winner (wait_for_solution (session)), ==, SF_PLAYER_ONE);
  wait_for_frame (window);
  g_object_set (session, "hide-answers", TRUE, NULL);
  g_assert_false (shows_text (find_widget (window, "SfResultCard"), "Player"));
  g_assert_false (shows_text (find_widget (window, "SfResultCard"), "Alice"));
  g_object_set (session, "hide-answers", FALSE, NULL);

  g_object_set (match, "opponent", SF_OPPONENT_WEAK, NULL);
  click (window, "Try to Beat It as Player 2");
  g_object_get (match, "opponent", &opponent, "computer", &computer, NULL);
  g_assert_true (opponent == SF_OPPONENT_PERFECT && computer == SF_PLAYER_ONE);
  WAIT_UNTIL (sf_match_awaits_move (match));
  g_assert_cmpuint (sf_match_get_record (match)->length, ==, 1);
  close_window (window);
}

static int
get_font_size (gpointer widget)
{
  return pango_font_description_get_size (
      pango_context_get_font_description (gtk_widget_get_pango_context (widget)));
}

static void
test_enlarged_pane (void)
{
  SfWindow *window = open_window ();
  GtkWidget *table = find_widget (window, "SfTableView");
  int usual = get_font_size (table);

  gtk_widget_grab_focus (table);
  activate (window, "win.enlarge");
  wait_for_frame (window);
  g_assert_null (find_widget (window, "SfBoardView"));
  g_assert_cmpint (get_font_size (table), >, usual);

  activate (window, "win.escape");
  wait_for_frame (window);
  g_assert_nonnull (find_widget (window, "SfBoardView"));
  g_assert_cmpint (get_font_size (table), ==, usual);
  close_window (window);
}

static void
test_controls_scale_with_the_content (void)
{
  SfWindow *window = open_window ();
  GtkWidget *parts[] = { find_button (window, "Explore"), find_widget (window, "GtkImage"),
                         find_widget (window, "SfEditorView") };
  int heights[G_N_ELEMENTS (parts)];

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    gtk_widget_measure (parts[i], GTK_ORIENTATION_VERTICAL, -1, &heights[i], NULL, NULL, NULL);
  activate (window, "win.scale(2)");
  wait_for_frame (window);
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++) {
    int height;

    gtk_widget_measure (parts[i], GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
    g_assert_cmpfloat_with_epsilon ((double) height / heights[i], 1.25, 0.1);
  }
  close_window (window);
}

/* In a narrow window, the reason for Nim takes several lines. */
static void
test_cards_get_their_height (void)
{
  g_auto (SfProblem) problem = parse_problem (sf_games_find ("heaps", NULL), "3 5 7");
  SfWindow *window = open_window ();
  GtkWidget *card = find_widget (window, "SfResultCard");
  graphene_rect_t bounds;
  int start;

  g_assert_false (
      gtk_editable_get_selection_bounds (find_widget (window, "SfEditorView"), &start, NULL));
  set_problem (sf_window_get_session (window), &problem);
  wait_for_tree (sf_window_get_session (window));
  for (int steps = 0; steps <= 3; steps++) {
    wait_for_frame (window);
    wait_for_frame (window);
    g_assert_true (
        gtk_widget_compute_bounds (find_button (card, "Watch It Solved"), card, &bounds));
    g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=, gtk_widget_get_height (card) + 1);
    g_assert_cmpfloat (sf_canvas_get_view (find_widget (window, "SfTreeView")).height, >, 150);
    activate (window, "win.scale(1)");
  }
  close_window (window);
}

static void
test_course_is_offered_once (void)
{
  g_autoptr (GSettings) settings =
      g_settings_new (g_application_get_application_id (g_application_get_default ()));

  g_settings_reset (settings, "course-offered");
  for (int start = 0; start < 2; start++) {
    SfWindow *window = open_window ();

    if (start == 0) {
      g_autofree char *stored_game = NULL;

      /* What is on the stage is not what the next start opens on. */
      activate (window, "win.game::heaps");
      click (window, "New Here? Start the Course");
      WAIT_UNTIL (find_widget (window, "SfStageView"));
      activate (window, "win.game::flip");
      stored_game = g_settings_get_string (settings, "game");
      g_assert_cmpstr (stored_game, ==, "heaps");
    }
    g_assert_null (find_widget (window, "SfCourseOffer"));
    g_assert_null (find_dialog (window));
    close_window (window);
  }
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

/* An older program would refuse a slide in Check. */
static void
test_check_stays_out_of_slides (void)
{
  SfWindow *window = open_window ();
  SfSession *session = sf_window_get_session (window);
  SfSlide *slide;

  g_assert_null (find_widget (window, "SfCheckPane"));
  sf_session_set_mode (session, SF_MODE_CHECK);
  g_assert_nonnull (find_widget (window, "SfCheckPane"));
  slide = sf_session_capture (session);
  g_assert_cmpint (slide->mode, ==, SF_MODE_EXPLORE);
  sf_session_restore (session, slide);
  sf_slide_unref (slide);
  g_assert_null (find_widget (window, "SfCheckPane"));
  close_window (window);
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
  SfCanvas *table;
  gint64 n_rows;

  set_problem (sf_window_get_session (window), &problem);
  wait_for_solution (sf_window_get_session (window));
  n_rows = sf_analysis_get_table (sf_session_get_analysis (sf_window_get_session (window)))->n_rows;
  WAIT_UNTIL ((table = find_widget (window, "SfTableView")));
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

static void
test_text_slide_has_no_position (void)
{
  SfWindow *window = open_window ();

  activate (window, "lesson.add-text");
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "edit-text"));
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "random"));
  activate (window, "lesson.delete");
  g_assert_true (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "edit-text"));
  close_window (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  start_application ();
  add_test_for_each_game ("/window/typing-shows-the-result", test_typing_shows_the_result);
  add_test_for_each_game ("/window/presets-can-be-chosen", test_presets_can_be_chosen);
  add_test_for_each_game ("/window/verdict-follows-the-solver", test_verdict_follows_the_solver);
  g_test_add_func ("/window/clashing-rule-gives-way", test_clashing_rule_gives_way);
  g_test_add_func ("/window/code-replaces-the-counts", test_code_replaces_the_counts);
  g_test_add_func ("/window/doubter-plays-the-losing-side", test_doubter_plays_the_losing_side);
  g_test_add_func ("/window/enlarged-pane", test_enlarged_pane);
  g_test_add_func ("/window/controls-scale-with-the-content", test_controls_scale_with_the_content);
  g_test_add_func ("/window/cards-get-their-height", test_cards_get_their_height);
  g_test_add_func ("/window/course-is-offered-once", test_course_is_offered_once);
  g_test_add_func ("/window/emptying-during-a-load", test_emptying_during_a_load);
  add_test_for_each_game ("/window/closing-during-a-solve", test_closing_during_a_solve);
  g_test_add_func ("/window/closing-takes-dialogs-along", test_closing_takes_dialogs_along);
  g_test_add_func ("/window/wrong-seed-is-shown", test_wrong_seed_is_shown);
  g_test_add_func ("/window/last-row-is-reached", test_last_row_is_reached);
  g_test_add_func ("/window/right-to-left", test_right_to_left);
  g_test_add_func ("/window/text-colours", test_text_colours);
  g_test_add_func ("/window/check-stays-out-of-slides", test_check_stays_out_of_slides);
  g_test_add_func ("/window/text-slide-has-no-position", test_text_slide_has_no_position);
  return g_test_run ();
}
