#include "contrast.h"
#include "driving.h"
#include "ui/compat/sf-popovers.h"
#include "ui/shell/sf-toasts.h"

#include <math.h>

static void
test_typing_shows_the_result (const SfGame *game)
{
  g_auto (SfProblem) problem = make_problem (game, 5);
  g_autofree char *text = game->format (problem.position);
  g_autofree char *result =
      sf_value_describe (game, brute_outcome (&problem, sf_variation_empty ()));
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
      find_widgets (find_widget (window, "SfToolbar"), GTK_TYPE_MENU_BUTTON);
  g_autoptr (GPtrArray) buttons = NULL;

  sf_session_set_game (session, game);
  gtk_menu_button_popup (menus->pdata[1]);
  wait_for_frame (window);
  buttons = find_widgets (menus->pdata[1], GTK_TYPE_CHECK_BUTTON);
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
test_closing_takes_menus_along (void)
{
  for (guint i = 0, n_menus = 1; i < n_menus; i++) {
    SfWindow *window = open_window ();
    g_autoptr (GPtrArray) menus = find_widgets (window, GTK_TYPE_MENU_BUTTON);

    n_menus = menus->len;
    gtk_menu_button_popup (menus->pdata[i]);
    wait_for_frame (window);
    close_window (window);
  }
}

static void
test_replacing_a_closed_popover (void)
{
  SfWindow *window = open_window ();

  for (int round = 0; round < 12; round++) {
    g_autoptr (GPtrArray) menus =
        find_widgets (find_widget (window, "SfToolbar"), GTK_TYPE_MENU_BUTTON);

    gtk_menu_button_popup (menus->pdata[0]);
    run_main_loop_for (round / 2 * 4);
    gtk_menu_button_popdown (menus->pdata[0]);
    wait_for_frame (window);
    sf_session_set_game (sf_window_get_session (window),
                         sf_games[(round + 1) % g_strv_length ((GStrv) sf_games)]);
    activate (window, "win.random");
    wait_for_frame (window);
  }
  close_window (window);
}

static void
test_hiding_a_menu_as_it_closes (void)
{
  SfWindow *window = open_window ();
  GtkWidget *button = find_widget (find_widget (window, "SfToolbar"), "GtkMenuButton");

  gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  wait_for_frame (window);
  gtk_menu_button_popdown (GTK_MENU_BUTTON (button));
  g_assert_true (GTK_IS_TOGGLE_BUTTON (gtk_window_get_focus (GTK_WINDOW (window))));
  gtk_widget_set_visible (button, FALSE);
  close_window (window);
}

/* The popover is large enough to lie under the pointer, which starts a tooltip's timer. */
static void
test_closing_with_a_tooltip_due (void)
{
  SfWindow *window = open_window ();
  GtkWidget *board = find_widget (window, "SfBoardView");
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "width-request", 900, "height-request", 500,
                                     "child", gtk_button_new (), NULL);

  sf_popover_show_once (popover, board,
                        (GdkRectangle){ gtk_widget_get_width (board) / 2, 0, 1, 1 });
  g_object_add_weak_pointer (G_OBJECT (popover), (gpointer *) &popover);
  run_main_loop_for (GRACE_MS);
  gtk_window_close (GTK_WINDOW (window));
  g_usleep (G_USEC_PER_SEC);
  WAIT_UNTIL (!popover);
}

/* The tree is about to move to the right and shrink, which puts its old edge off the screen. */
static void
test_popover_in_a_moving_pane (void)
{
  SfWindow *window = open_window ();
  GtkWidget *tree = find_widget (window, "SfTreeView");
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", gtk_button_new (), NULL);
  int width = gtk_widget_get_width (tree);
  GdkRectangle anchor;

  gtk_widget_grab_focus (tree);
  activate (window, "win.enlarge");
  WAIT_UNTIL (gtk_widget_get_width (tree) > width);
  activate (window, "win.enlarge");
  sf_popover_show_once (popover, tree, (GdkRectangle){ gtk_widget_get_width (tree) - 1, 0, 1, 1 });
  wait_for_frame (window);

  gtk_popover_get_pointing_to (GTK_POPOVER (popover), &anchor);
  g_assert_cmpint (anchor.x, <, gtk_widget_get_width (tree));
  close_window (window);
}

/* A late frame makes the content jump, which carries the menu's button off the screen. */
static void
test_menu_on_sliding_content (void)
{
  SfWindow *window = open_window ();
  AdwFlap *flap = find_widget (window, "AdwFlap");
  g_autoptr (GPtrArray) menus = NULL;

  wait_for_trace (sf_window_get_session (window));
  wait_for_frame (window);
  menus = find_widgets (find_widget (window, "SfTransport"), GTK_TYPE_MENU_BUTTON);
  activate (window, "lesson.show-slides");
  gtk_menu_button_popup (menus->pdata[menus->len - 1]);
  g_usleep (G_USEC_PER_SEC / 4);
  WAIT_UNTIL (adw_flap_get_reveal_progress (flap) == 1);
  g_assert_null (find_widget (window, "GtkPopover"));
  close_window (window);
}

static void
click_close (gpointer toast_widget)
{
  g_autoptr (GPtrArray) buttons = find_widgets (toast_widget, GTK_TYPE_BUTTON);

  g_signal_emit_by_name (buttons->pdata[buttons->len - 1], "clicked");
}

/* Each is closed as soon as it is there, and the second also replaces the first. */
static void
test_toasts_closed_at_once (void)
{
  SfWindow *window = open_window ();
  GtkWidget *overlay = find_widget (window, "AdwToastOverlay");
  GtkWidget *content = gtk_widget_get_last_child (overlay);

  sf_toast (window, "One");
  sf_toast (window, "Two");
  REPEAT_UNTIL (gtk_widget_get_last_child (overlay) == content) {
    g_autoptr (GPtrArray) toasts = find_widgets (window, g_type_from_name ("AdwToastWidget"));

    for (guint i = 0; i < toasts->len; i++)
      if (gtk_widget_get_can_target (toasts->pdata[i]))
        click_close (toasts->pdata[i]);
    wait_for_frame (window);
  }
  run_main_loop_for (2 * GRACE_MS);
  g_assert_null (find_widget (window, "AdwToastWidget"));
  close_window (window);
}

static gboolean
add_lines_cb (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  g_autofree char *lines = g_strnfill (40, '\n');

  gtk_text_buffer_insert_at_cursor (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), lines, -1);
  gtk_widget_queue_draw (view);
  return G_SOURCE_REMOVE;
}

/* Keys can arrive at the start of a frame. GTK warns if that moves a scrollbar while it paints. */
static void
add_lines_within_frames (gpointer window)
{
  GtkWidget *view = find_widget (window, "GtkTextView");
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));

  g_object_set (gtk_widget_get_parent (view), "overlay-scrolling", FALSE, "vscrollbar-policy",
                GTK_POLICY_ALWAYS, NULL);
  run_main_loop_for (GRACE_MS);
  gtk_widget_add_tick_callback (view, add_lines_cb, NULL, NULL);
  wait_for_frame (view);
  g_assert_cmpfloat (gtk_adjustment_get_upper (scroll), >, gtk_adjustment_get_page_size (scroll));
}

static void
test_text_grows_within_a_frame (void)
{
  SfWindow *window = open_window ();

  activate (window, "lesson.add");
  WAIT_UNTIL (adw_flap_get_reveal_progress (find_widget (window, "AdwFlap")) == 1);
  add_lines_within_frames (window);

  wait_for_tree (sf_window_get_session (window));
  g_signal_emit_by_name (gtk_widget_get_template_child (find_widget (window, "SfTablePane"),
                                                        g_type_from_name ("SfTablePane"), "check"),
                         "clicked");
  WAIT_UNTIL (find_dialog (window));
  wait_for_frame (find_dialog (window));
  add_lines_within_frames (find_dialog (window));
  close_window (window);
}

/* Recovered work brings the list out at any moment of the start. */
static void
test_slides_shown_while_opening (void)
{
  for (int frames = 0; frames < 3; frames++) {
    SfWindow *window = sf_window_new (GTK_APPLICATION (g_application_get_default ()));
    double progress = 0;

    gtk_window_present (GTK_WINDOW (window));
    for (int frame = 0; frame < frames; frame++)
      wait_for_frame (window);
    activate (window, "lesson.show-slides");
    REPEAT_UNTIL (progress >= 1) {
      wait_for_frame (window);
      progress = adw_flap_get_reveal_progress (find_widget (window, "AdwFlap"));
      g_assert_false (isnan (progress));
    }
    g_assert_nonnull (find_widget (window, "SfSlideList"));
    close_window (window);
  }
}

/* The sidebar makes scrollbars come and go, in frames that also lay out the toolbar. */
static void
test_sliding_beside_a_busy_toolbar (void)
{
  SfWindow *window = open_window ();
  AdwFlap *flap = find_widget (window, "AdwFlap");

  for (gsize length = 12; length < 24; length += 2) {
    g_auto (SfProblem) problem = make_problem (STONES, length);

    set_problem (sf_window_get_session (window), &problem);
    wait_for_tree (sf_window_get_session (window));
    activate (window, "lesson.show-slides");
    REPEAT_UNTIL (adw_flap_get_reveal_progress (flap) == adw_flap_get_reveal_flap (flap)) {
      gtk_widget_queue_resize (find_widget (window, "SfToolbar"));
      wait_for_frame (window);
    }
    g_assert_cmpint (find_widget (window, "SfSlideList") != NULL, ==, length % 4 == 0);
  }
  close_window (window);
}

static void
test_wrong_seed_is_shown (void)
{
  SfWindow *window = open_window ();
  GtkMenuButton *filters = find_widget (find_widget (window, "SfToolbar"), "GtkMenuButton");
  GtkEditable *seed;

  gtk_menu_button_popup (filters);
  seed = find_widget (gtk_menu_button_get_popover (filters), "GtkEntry");
  gtk_editable_set_text (seed, "x");
  gtk_menu_button_popdown (filters);
  wait_for_frame (window);

  activate (window, "win.random");
  g_assert_true (gtk_widget_get_mapped (GTK_WIDGET (seed)));
  g_assert_true (
      gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (window)), GTK_WIDGET (seed)));
  close_window (window);
}

static void
test_deleting_a_slide_while_its_note_scrolls (void)
{
  SfWindow *window = open_window ();
  g_autofree char *note = g_strnfill (40, '\n');
  GtkTextView *view;
  gboolean handled;

  activate (window, "lesson.add");
  WAIT_UNTIL (adw_flap_get_reveal_progress (find_widget (window, "AdwFlap")) == 1);
  view = find_widget (window, "GtkTextView");
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (view), note, -1);
  run_main_loop_for (GRACE_MS);
  g_signal_emit_by_name (gtk_widget_get_parent (GTK_WIDGET (view)), "scroll-child", GTK_SCROLL_END,
                         FALSE, &handled);
  g_assert_true (handled);
  activate (window, "lesson.delete");
  g_assert_null (find_widget (window, "GtkTextView"));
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
  g_test_add_func ("/window/closing-takes-menus-along", test_closing_takes_menus_along);
  g_test_add_func ("/window/popover-in-a-moving-pane", test_popover_in_a_moving_pane);
  g_test_add_func ("/window/text-grows-within-a-frame", test_text_grows_within_a_frame);
  g_test_add_func ("/window/menu-on-sliding-content", test_menu_on_sliding_content);
  g_test_add_func ("/window/toasts-closed-at-once", test_toasts_closed_at_once);
  g_test_add_func ("/window/replacing-a-closed-popover", test_replacing_a_closed_popover);
  g_test_add_func ("/window/hiding-a-menu-as-it-closes", test_hiding_a_menu_as_it_closes);
  g_test_add_func ("/window/closing-with-a-tooltip-due", test_closing_with_a_tooltip_due);
  g_test_add_func ("/window/slides-shown-while-opening", test_slides_shown_while_opening);
  g_test_add_func ("/window/sliding-beside-a-busy-toolbar", test_sliding_beside_a_busy_toolbar);
  g_test_add_func ("/window/wrong-seed-is-shown", test_wrong_seed_is_shown);
  g_test_add_func ("/window/deleting-a-slide-while-its-note-scrolls",
                   test_deleting_a_slide_while_its_note_scrolls);
  g_test_add_func ("/window/last-row-is-reached", test_last_row_is_reached);
  g_test_add_func ("/window/right-to-left", test_right_to_left);
  g_test_add_func ("/window/text-colours", test_text_colours);
  return g_test_run ();
}
