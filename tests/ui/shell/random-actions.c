#include "random-actions.h"

#include "lessons/sf-builtin-lessons.h"
#include "session/sf-catalog.h"

typedef struct {
  SfWindow *window;
  SfSession *session;
  GtkWidget *scope; /* the window, or the dialog or popover that holds the input */
  GRand *rand;
} User;

typedef struct {
  void (*perform) (User *user);
  int weight;
} Action;

static gpointer
pick_widget (User *user, GType type)
{
  g_autoptr (GPtrArray) found = find_widgets (user->scope, type);
  GtkWidget *widget = found->len > 0 ? found->pdata[draw_below (user->rand, found->len)] : NULL;

  if (!widget || !gtk_widget_is_sensitive (widget))
    return NULL;
  g_test_message ("on %s in %s", G_OBJECT_TYPE_NAME (widget), G_OBJECT_TYPE_NAME (user->scope));
  return widget;
}

static char *
draw_text (User *user)
{
  static const char *const odd[] = {
    "", "[]", "1 two", "2\n8 5", "x,y\n1,8\n2,5", "++-+", "<b>&", "4000000000000000000", "+{30}",
  };
  const SfGame *game = sf_session_get_game (user->session);
  int kind = draw_below (user->rand, 40);
  gsize length = kind == 0 ? 25000 : kind == 1 ? 300 : draw_below (user->rand, 13);
  g_autoptr (SfPosition) position = draw_position (game, length, user->rand);

  return kind > 30 ? g_strdup (DRAW_FROM (user->rand, odd)) : sf_position_format (position);
}

static void
type_position (User *user)
{
  GtkEditable *entry = find_widget (user->window, "SfEditorView");
  g_autofree char *text = draw_text (user);

  g_test_message ("type %.60s", text);
  if (entry)
    gtk_editable_set_text (entry, text);
}

static void
type_character (User *user)
{
  GtkEditable *field = pick_widget (user, GTK_TYPE_TEXT);
  int place =
      field ? draw_below (user->rand, g_utf8_strlen (gtk_editable_get_text (field), -1) + 1) : 0;

  if (!field)
    return;
  if (draw_below (user->rand, 3) == 0)
    gtk_editable_delete_text (field, place, place + 1);
  else
    gtk_editable_insert_text (field, &"123-+ ,"[draw_below (user->rand, 7)], 1, &place);
  g_test_message ("edit at %d, to %.60s", place, gtk_editable_get_text (field));
}

static void
enter_number (User *user)
{
  GtkEditable *field = pick_widget (user, GTK_TYPE_TEXT);
  g_autofree char *text = g_strdup_printf ("%d", g_rand_int_range (user->rand, -3, 10));

  if (!field)
    return;
  g_test_message ("enter %s", text);
  gtk_editable_set_text (field, text);
  /* Every default button leads to the file chooser. */
  if (!gtk_window_get_default_widget (GTK_WINDOW (gtk_widget_get_root (user->scope))))
    g_signal_emit_by_name (field, "activate");
}

static void
paste (User *user)
{
  g_autofree char *text = draw_text (user);

  g_test_message ("paste %.60s", text);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (user->scope), text);
  activate (user->window, "win.paste");
}

static void
press_canvas_key (User *user)
{
  static const guint keys[] = {
    GDK_KEY_Left,      GDK_KEY_Right,   GDK_KEY_Right,     GDK_KEY_Up,     GDK_KEY_Down,
    GDK_KEY_Down,      GDK_KEY_Home,    GDK_KEY_End,       GDK_KEY_Return, GDK_KEY_space,
    GDK_KEY_BackSpace, GDK_KEY_Delete,  GDK_KEY_Insert,    GDK_KEY_Menu,   GDK_KEY_plus,
    GDK_KEY_minus,     GDK_KEY_Page_Up, GDK_KEY_Page_Down, GDK_KEY_7,
  };
  SfCanvas *canvas = pick_widget (user, SF_TYPE_CANVAS);
  guint key = DRAW_FROM (user->rand, keys);

  g_test_message ("press %s", gdk_keyval_name (key));
  if (canvas && gtk_widget_grab_focus (GTK_WIDGET (canvas)))
    press_key (canvas, key);
}

static void
click_canvas (User *user)
{
  SfCanvas *canvas = pick_widget (user, SF_TYPE_CANVAS);
  g_autoptr (SfScene) scene = canvas ? draw_canvas (canvas, sf_canvas_get_view (canvas)) : NULL;
  SfHit hit;

  if (!scene || scene->hits->len == 0)
    return;

  hit = g_array_index (scene->hits, SfHit, draw_below (user->rand, scene->hits->len));
  g_test_message ("click %d %" G_GINT64_FORMAT, hit.kind, hit.item);
  if (SF_CANVAS_GET_CLASS (canvas)->hover)
    SF_CANVAS_GET_CLASS (canvas)->hover (canvas, hit);
  if (hit.kind != SF_HIT_NONE)
    SF_CANVAS_GET_CLASS (canvas)->click (canvas, hit, 1 + draw_below (user->rand, 2));
}

/* GTK's file chooser and print dialog leak, and would write files. Checking would run a program. */
static gboolean
leads_to_files (GtkWidget *button)
{
  const char *action = gtk_actionable_get_action_name (GTK_ACTIONABLE (button));
  const char *name = action ? action : gtk_button_get_label (GTK_BUTTON (button));

  return name &&
         g_regex_match_simple ("open$|save|print|^program.check$", name, G_REGEX_CASELESS, 0);
}

/* Nobody aims at a menu while the panes are about to move, where GTK 4.8 may lose its anchor. */
static gboolean
await_place (GtkWidget *button)
{
  if (GTK_IS_MENU_BUTTON (gtk_widget_get_parent (button)))
    wait_for_frame (button);
  return gtk_widget_get_mapped (button);
}

static void
click_button (User *user)
{
  GtkWidget *picked = pick_widget (user, GTK_TYPE_BUTTON);
  g_autoptr (GtkWidget) button = picked ? g_object_ref (picked) : NULL;

  if (!button || gtk_widget_get_ancestor (button, GTK_TYPE_WINDOW_CONTROLS) ||
      leads_to_files (button) || !await_place (button))
    return;

  g_test_message ("click %s", gtk_button_get_label (GTK_BUTTON (button)));
  g_signal_emit_by_name (button, "clicked");
}

static void
change_choice (User *user)
{
  AdwComboRow *row = pick_widget (user, ADW_TYPE_COMBO_ROW);
  GtkSwitch *toggle = pick_widget (user, GTK_TYPE_SWITCH);

  if (row)
    adw_combo_row_set_selected (
        row, draw_below (user->rand, g_list_model_get_n_items (adw_combo_row_get_model (row))));
  if (toggle)
    gtk_switch_set_active (toggle, g_rand_boolean (user->rand));
}

static void
move_slider (User *user)
{
  GtkRange *range = pick_widget (user, GTK_TYPE_RANGE);
  double share = g_rand_double (user->rand);
  gboolean handled;

  g_test_message ("slide to %.2f", share);
  if (range)
    g_signal_emit_by_name (range, "change-value", GTK_SCROLL_JUMP,
                           share * gtk_adjustment_get_upper (gtk_range_get_adjustment (range)),
                           &handled);
}

static void
choose (User *user, const char *alternatives)
{
  g_auto (GStrv) actions = g_strsplit (alternatives, " ", -1);
  const char *action = actions[draw_below (user->rand, g_strv_length (actions))];

  g_test_message ("%s", action);
  activate (user->window, action);
}

static void
change_mode (User *user)
{
  g_autofree char *game = g_strconcat (
      "win.game::", sf_games[draw_below (user->rand, g_strv_length ((GStrv) sf_games))]->id, NULL);

  choose (user, draw_below (user->rand, 4) == 0
                    ? game
                    : "win.mode::explore win.mode::step win.mode::play win.mode::check");
}

static void
take_back (User *user)
{
  choose (user, "win.undo win.undo win.redo win.cancel win.escape");
}

static void
change_view (User *user)
{
  choose (
      user,
      "win.hide-answers win.merge win.best-only win.enlarge win.present win.scale(1) "
      "win.rules win.numbers::mover win.numbers::final win.scale(-1) win.scale(0) win.edit-text win.edit-board win.go-to win.random");
}

static void
write_draft (User *user)
{
  static const char *const drafts[] = {
    "0 1 1 2", "[[1, 2], [None, 3]]", "dp[1] = 4", "true false", "def canWin(s):\n  return True",
  };
  GtkTextView *view = find_widget (user->window, "GtkSourceView");
  g_autofree char *text = draw_below (user->rand, 3) == 0
                              ? draw_text (user)
                              : g_strdup (DRAW_FROM (user->rand, drafts));

  g_test_message ("write %.60s", text);
  if (view)
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (view), text, -1);
}

static void
use_mode (User *user)
{
  static const char *const actions[SF_N_MODES] = {
    "win.explore-from-here win.merge win.best-only win.table-style::folded win.table-style::plain win.table-style::plot",
    "win.step-start win.step-back win.step-next win.step-over win.step-out win.step-end win.run",
    "win.rematch win.hints win.opponent::perfect win.opponent::weak win.opponent::person win.computer::first",
    "win.subject::program win.subject::table win.subject::table",
  };
  SfMatch *match = sf_session_get_match (user->session);
  SfQuiz *quiz = sf_session_get_quiz (user->session);
  SfMode mode = sf_session_get_mode (user->session);

  if (mode == SF_MODE_PLAY && sf_match_awaits_move (match) && draw_below (user->rand, 4) > 0) {
    SfMove move = draw_move (&sf_match_get_solution (match)->problem,
                             sf_match_get_variation (match), user->rand);

    g_test_message ("move %u+%" G_GUINT64_FORMAT, move.at, move.width);
    gtk_widget_activate_action (user->scope, "win.move", "(utt)", move.at, move.width, move.offset);
  } else if (mode == SF_MODE_STEP && draw_below (user->rand, 3) == 0) {
    g_test_message ("quiz");
    sf_quiz_set_active (quiz, draw_below (user->rand, 6) > 0);
    sf_quiz_go_on (quiz);
    sf_quiz_answer (quiz, 0);
  } else if (mode == SF_MODE_CHECK && draw_below (user->rand, 3) > 0) {
    write_draft (user);
  } else {
    choose (user, actions[mode]);
  }
}

static void
change_rules (User *user)
{
  g_autoptr (SfRules) rules = draw_rules (sf_session_get_game (user->session), user->rand);
  g_autoptr (GArray) entries = sf_catalog_get_entries (rules->game);
  const SfNamedProblem *named =
      g_array_index (entries, SfCatalogEntry, draw_below (user->rand, entries->len)).named;

  if (named && draw_below (user->rand, 3) == 0) {
    g_test_message ("problem %s", named->id);
    sf_session_choose_problem (user->session, named);
    return;
  }
  g_test_message ("rules %s %s", rules->values[0].text, rules->values[1].text);
  sf_session_set_rules (user->session, rules);
}

static void
change_solver (User *user)
{
  const SfSolver *const *solvers = sf_session_get_game (user->session)->solvers;
  g_autofree char *action = g_strconcat (
      "win.solver::", solvers[draw_below (user->rand, g_strv_length ((GStrv) solvers))]->id, NULL);

  choose (user, action);
}

static void
use_lesson (User *user)
{
  g_autofree char *actions = g_strconcat (
      "lesson.next lesson.next lesson.previous lesson.page-down lesson.add lesson.delete "
      "lesson.page-up lesson.add-text lesson.add-question lesson.study "
      "lesson.undo lesson.close lesson.open-builtin::",
      sf_builtin_lessons[draw_below (user->rand, g_strv_length ((GStrv) sf_builtin_lessons))],
      NULL);

  choose (user, actions);
  if (find_widget (user->window, "SfPodium"))
    choose (user, "stage.on stage.back stage.ask stage.return stage.reveal stage.blank stage.pen");
}

static void
open_dialog (User *user)
{
  choose (user, "win.compare win.compare export.figure export.worksheets export.copy "
                "export.lesson export.replay-as app.help app.shortcuts");
}

static void
dismiss (User *user)
{
  g_test_message ("dismiss %s", G_OBJECT_TYPE_NAME (user->scope));
  if (GTK_IS_POPOVER (user->scope))
    gtk_popover_popdown (GTK_POPOVER (user->scope));
  else
    gtk_window_close (GTK_WINDOW (user->scope));
}

static void
reopen (User *user)
{
  g_test_message ("close the window");
  /* It would wait for an export, which may search until its budget ends. */
  activate (user->window, "export.cancel");
  close_window (user->window);
  user->window = open_window ();
  g_object_set (sf_session_get_match (sf_window_get_session (user->window)), "pause", 20, NULL);
}

/* The weights of each list add up to 100. */
static const Action in_window[] = {
  { type_position, 9 }, { type_character, 5 }, { paste, 4 },       { press_canvas_key, 14 },
  { click_canvas, 12 }, { click_button, 8 },   { move_slider, 3 }, { change_mode, 9 },
  { take_back, 7 },     { change_view, 4 },    { use_mode, 12 },   { change_rules, 4 },
  { change_solver, 4 }, { use_lesson, 3 },     { open_dialog, 1 }, { reopen, 1 },
};
static const Action in_front[] = {
  { dismiss, 35 },       { click_button, 20 },    { enter_number, 20 }, { change_choice, 10 },
  { type_character, 5 }, { press_canvas_key, 5 }, { click_canvas, 4 },  { reopen, 1 },
};

static GtkWidget *
find_scope (SfWindow *window)
{
  GtkWindow *dialog = find_dialog (window);
  GtkWidget *top = dialog ? GTK_WIDGET (dialog) : GTK_WIDGET (window);
  g_autoptr (GPtrArray) popovers = find_widgets (top, GTK_TYPE_POPOVER);

  return popovers->len > 0 ? popovers->pdata[popovers->len - 1] : top;
}

/* Edits may outrun the frames, but nobody uses a popover or a dialog before it is drawn, or opens
 * the next in the frame that closes it. GTK 4.8 leaks them if that happens. */
static GtkWidget *
await_scope (SfWindow *window)
{
  static gconstpointer last;
  GtkWidget *scope;

  REPEAT_UNTIL ((scope = find_scope (window)) == last) {
    last = scope;
    wait_for_frame (window);
  }
  return scope;
}

void
act_at_random (SfWindow **window, GRand *rand)
{
  User user = { *window, sf_window_get_session (*window), await_scope (*window), rand };
  const Action *action = SF_IS_WINDOW (user.scope) ? in_window : in_front;

  g_assert_false (GTK_IS_FILE_CHOOSER (user.scope));
  watch_widgets (user.scope);
  for (int lot = draw_below (rand, 100); lot >= action->weight; action++)
    lot -= action->weight;
  if (ADW_IS_MESSAGE_DIALOG (user.scope) && action->perform == reopen)
    dismiss (&user);
  else
    action->perform (&user);
  *window = user.window;
}
