/* Each of these runs into a fault of GTK 4.8 or libadwaita 1.2, unless it is worked around. */
#include "driving.h"
#include "ui/compat/sf-popovers.h"
#include "ui/shell/sf-toasts.h"

#include <math.h>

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
        find_widgets (find_widget (window, "SfRulesBar"), GTK_TYPE_MENU_BUTTON);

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
  GtkWidget *button = find_widget (find_widget (window, "SfRulesBar"), "GtkMenuButton");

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

/* The content jumps aside, which could carry the menu's button off the screen. */
static void
test_menu_on_sliding_content (void)
{
  SfWindow *window = open_window ();
  g_autoptr (GPtrArray) menus = NULL;

  wait_for_trace (sf_window_get_session (window));
  wait_for_frame (window);
  menus = find_widgets (find_widget (window, "SfTransport"), GTK_TYPE_MENU_BUTTON);
  gtk_menu_button_popup (menus->pdata[menus->len - 1]);
  activate (window, "lesson.show-slides");
  wait_for_frame (window);
  g_assert_null (find_widget (window, "GtkPopover"));
  close_window (window);
}

/* The panes were shrunk to fit, and now get their full size back. */
static void
test_menu_on_growing_content (void)
{
  SfWindow *window = open_window ();
  GtkWidget *workspace = find_widget (window, "SfWorkspace");
  GtkMenuButton *menu;

  activate (window, "lesson.add");
  for (int i = 0; i < 4; i++)
    activate (window, "win.scale(1)");
  WAIT_UNTIL (gtk_widget_get_width (workspace) > gtk_widget_get_width (GTK_WIDGET (window)));
  menu = find_widget (find_widget (window, "SfTreePane"), "GtkMenuButton");
  gtk_menu_button_popup (menu);
  wait_for_frame (window);
  activate (window, "win.scale(0)");
  WAIT_UNTIL (gtk_widget_get_width (workspace) < gtk_widget_get_width (GTK_WIDGET (window)));
  g_assert_true (gtk_widget_get_visible (GTK_WIDGET (gtk_menu_button_get_popover (menu))));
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
  wait_for_frame (window);
  add_lines_within_frames (window);

  wait_for_tree (sf_window_get_session (window));
  activate (find_widget (window, "SfTablePane"), "table.check");
  wait_for_frame (window);
  add_lines_within_frames (find_widget (window, "SfDraftEditor"));
  close_window (window);
}

/* The sidebar makes scrollbars come and go, in frames that also lay out the toolbar. */
static void
test_sliding_beside_a_busy_toolbar (void)
{
  SfWindow *window = open_window ();

  for (gsize length = 12; length < 24; length += 2) {
    g_auto (SfProblem) problem = make_problem (STONES, length);

    set_problem (sf_window_get_session (window), &problem);
    wait_for_tree (sf_window_get_session (window));
    activate (window, "lesson.show-slides");
    for (int frame = 0; frame < 3; frame++) {
      gtk_widget_queue_resize (find_widget (window, "SfRulesBar"));
      wait_for_frame (window);
    }
    g_assert_cmpint (find_widget (window, "SfSlideList") != NULL, ==, length % 4 == 0);
  }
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
  wait_for_frame (window);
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

/* Its two buttons differ in their baselines. */
static void
test_remark_under_the_stage (void)
{
  SfWindow *window = open_window ();
  SfSession *session = sf_window_get_session (window);
  SfEditor *editor = sf_session_get_current_editor (session);

  g_object_set (session, "presenting", TRUE, NULL);
  wait_for_frame (window);
  activate (window, "win.edit-text");
  sf_editor_load_text (editor, "2\n8 5");
  WAIT_UNTIL (sf_editor_get_remark (editor).kind == SF_REMARK_NOTE);
  WAIT_UNTIL (gtk_widget_get_height (find_widget (window, "SfRemarkBar")) > 40);
  close_window (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  start_application ();
  g_test_add_func ("/compat/closing-takes-menus-along", test_closing_takes_menus_along);
  g_test_add_func ("/compat/replacing-a-closed-popover", test_replacing_a_closed_popover);
  g_test_add_func ("/compat/hiding-a-menu-as-it-closes", test_hiding_a_menu_as_it_closes);
  g_test_add_func ("/compat/closing-with-a-tooltip-due", test_closing_with_a_tooltip_due);
  g_test_add_func ("/compat/popover-in-a-moving-pane", test_popover_in_a_moving_pane);
  g_test_add_func ("/compat/menu-on-sliding-content", test_menu_on_sliding_content);
  g_test_add_func ("/compat/menu-on-growing-content", test_menu_on_growing_content);
  g_test_add_func ("/compat/toasts-closed-at-once", test_toasts_closed_at_once);
  g_test_add_func ("/compat/text-grows-within-a-frame", test_text_grows_within_a_frame);
  g_test_add_func ("/compat/sliding-beside-a-busy-toolbar", test_sliding_beside_a_busy_toolbar);
  g_test_add_func ("/compat/deleting-a-slide-while-its-note-scrolls",
                   test_deleting_a_slide_while_its_note_scrolls);
  g_test_add_func ("/compat/remark-under-the-stage", test_remark_under_the_stage);
  return g_test_run ();
}
