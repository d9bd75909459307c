#include "config.h"

#include "ui/shell/sf-window.h"

#include "checker/sf-checker.h"
#include "games/sf-games.h"
#include "lessons/sf-lesson-file.h"
#include "session/sf-session-settings.h"
#include "ui/compat/sf-file-chooser.h"
#include "ui/compat/sf-gtk-fixes.h"
#include "ui/compat/sf-popovers.h"
#include "ui/export/sf-export-actions.h"
#include "ui/lessons/sf-course-offer.h"
#include "ui/lessons/sf-lesson-menu.h"
#include "ui/lessons/sf-lesson-pane.h"
#include "ui/rules/sf-rules-bar.h"
#include "ui/shell/sf-scaler.h"
#include "ui/shell/sf-session-actions.h"
#include "ui/shell/sf-shortcuts.h"
#include "ui/shell/sf-toasts.h"
#include "ui/shell/sf-workspace.h"
#include "ui/step/sf-compare-dialog.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfWindow {
  AdwApplicationWindow parent_instance;

  GSettings *settings;
  SfSession *session;

  GtkWidget *header;
  GtkWidget *games;
  SfScaler *scaler;
  GtkBox *content;
  SfRulesBar *rules_bar;
  SfWorkspace *workspace;
  SfLessonPane *lessons;
  GtkMenuButton *lessons_button;
  GtkMenuButton *menu_button;
};

G_DEFINE_FINAL_TYPE (SfWindow, sf_window, ADW_TYPE_APPLICATION_WINDOW)

SfSession *
sf_window_get_session (SfWindow *self)
{
  return self->session;
}

/* NULL outside Check. */
static SfDraftEditor *
get_draft_editor (SfWindow *self)
{
  SfCheckPane *pane = sf_workspace_get_check_pane (self->workspace);

  return pane ? sf_check_pane_get_editor (pane) : NULL;
}

/* A program opens in Check, where it waits for the user to run it. */
void
sf_window_open_file (SfWindow *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  if (name && sf_check_get_language_of_file (name))
    g_object_set (self->session, "subject", SF_SUBJECT_PROGRAM, "mode", SF_MODE_CHECK, NULL);
  if (get_draft_editor (self) && !(name && g_str_has_suffix (name, SF_LESSON_SUFFIX)))
    sf_draft_editor_load_file (get_draft_editor (self), file);
  else
    sf_lesson_pane_open (self->lessons, file);
}

static void
load_text (SfWindow *self, const char *text)
{
  if (!sf_session_is_checking (self->session, SF_SUBJECT_PROGRAM))
    sf_editor_load_text (sf_session_get_current_editor (self->session), text);
  else if (*text)
    sf_draft_editor_load_text (get_draft_editor (self), text);
}

static gboolean
is_staged (SfWindow *self)
{
  return sf_lesson_link_is_staged (sf_lesson_pane_get_link (self->lessons)) &&
         !gtk_widget_get_visible (GTK_WIDGET (self->workspace));
}

/* Returns whether the stage is there to do what was asked. */
static gboolean
pass_to_stage (SfWindow *self, const char *action)
{
  return is_staged (self) && gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
}

static SfBoardCard *
get_board_card (SfWindow *self)
{
  return sf_workspace_get_board_card (self->workspace);
}

static void
file_chosen_cb (gpointer self, GFile *file)
{
  if (file)
    sf_window_open_file (self, file);
}

static gboolean
dropped_cb (SfWindow *self, const GValue *value)
{
  if (G_VALUE_HOLDS (value, G_TYPE_FILE))
    sf_window_open_file (self, g_value_get_object (value));
  else
    load_text (self, g_value_get_string (value));
  return TRUE;
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SfWindow) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_realized (GTK_WIDGET (self)))
    load_text (self, text ? text : "");
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sf_choose_file (self, &(SfFileRequest){ _ ("Open") }, file_chosen_cb, self);
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (self), NULL, pasted_cb,
                                 g_object_ref (self));
}

static void
compare_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SfWindow *self = data;
  SfProblem problem = sf_session_get_problem (self->session);

  if (pass_to_stage (self, "stage.compare"))
    return;
  sf_dialog_present (sf_compare_dialog_new (&problem, sf_session_get_hide_answers (self->session)),
                     self);
}

static void
rules_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (!pass_to_stage (self, "stage.rules"))
    sf_rules_bar_open (SF_WINDOW (self)->rules_bar);
}

static void
random_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (get_draft_editor (self))
    sf_workspace_reveal_board (SF_WINDOW (self)->workspace);
  sf_board_card_roll (get_board_card (self));
}

/* Play has no text to edit. */
static void
edit_text_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SfWindow *self = data;

  if (pass_to_stage (self, "stage.ask"))
    return;
  if (sf_session_get_mode (self->session) == SF_MODE_PLAY)
    sf_session_set_mode (self->session, SF_MODE_EXPLORE);
  sf_workspace_reveal_board (self->workspace);
  sf_board_card_focus_editor (get_board_card (self));
}

static void
edit_board_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_grab_focus (GTK_WIDGET (sf_workspace_reveal_board (SF_WINDOW (self)->workspace)));
}

static void
go_to_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sf_board_canvas_ask_index (sf_workspace_reveal_board (SF_WINDOW (self)->workspace));
}

static void
enlarge_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sf_workspace_toggle_enlarged (SF_WINDOW (self)->workspace);
}

static void
scale_cb (GSimpleAction *action, GVariant *by, gpointer self)
{
  sf_scaler_step (SF_WINDOW (self)->scaler, g_variant_get_int32 (by));
}

static void
escape_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SfWindow *self = data;

  if (!is_staged (self) && sf_workspace_restore_panes (self->workspace))
    return;
  if (sf_session_get_presenting (self->session))
    g_object_set (self->session, "presenting", FALSE, NULL);
  else if (sf_workspace_get_check_pane (self->workspace))
    sf_check_pane_cancel (sf_workspace_get_check_pane (self->workspace));
  else
    sf_analysis_cancel (sf_session_get_analysis (self->session));
}

/* The stage or a slide of text may stand for the panes, and only the stage has a position. */
static void
show_controls (SfWindow *self)
{
  gboolean has_panes = gtk_widget_get_visible (GTK_WIDGET (self->workspace));
  gboolean has_position = has_panes || is_staged (self);

  sf_enable_action (self, "edit-board", has_panes);
  sf_enable_action (self, "go-to", has_panes);
  sf_enable_action (self, "enlarge", has_panes);
  sf_enable_action (self, "edit-text", has_position);
  sf_enable_action (self, "paste", has_position);
  sf_enable_action (self, "random", has_position);
  sf_widget_set_shown (self->header, !sf_session_get_presenting (self->session));
  sf_widget_set_shown (GTK_WIDGET (self->rules_bar), !is_staged (self));
}

/* Check has nothing to put on the stage. */
static void
staged_changed_cb (SfWindow *self)
{
  if (sf_lesson_link_is_staged (sf_lesson_pane_get_link (self->lessons)) &&
      sf_session_get_mode (self->session) == SF_MODE_CHECK)
    sf_session_set_mode (self->session, SF_MODE_EXPLORE);
  show_controls (self);
}

static void
workspace_shown_cb (SfWindow *self)
{
  show_controls (self);
  if (gtk_widget_get_visible (GTK_WIDGET (self->workspace)) &&
      !gtk_window_get_focus (GTK_WINDOW (self)))
    gtk_widget_child_focus (GTK_WIDGET (self->workspace), GTK_DIR_TAB_FORWARD);
}

static void
add_game_buttons (SfWindow *self)
{
  for (const SfGame *const *game = sf_games; *game; game++) {
    GtkWidget *button = gtk_toggle_button_new_with_label (_ ((*game)->name));

    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", (*game)->id);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.game");
    gtk_widget_add_css_class (button, "flat");
    gtk_box_append (GTK_BOX (self->games), button);
  }
}

static GMenuModel *
main_menu_new (void)
{
  GMenu *menu = g_menu_new ();
  GMenu *edits = sf_menu_add_section (menu);
  GMenu *input = sf_menu_add_section (menu);
  GMenu *exports = sf_menu_add_section (menu);
  GMenu *view = sf_menu_add_section (menu);
  GMenu *help = sf_menu_add_section (menu);

  g_menu_append (edits, _ ("Undo"), "win.undo");
  g_menu_append (edits, _ ("Redo"), "win.redo");
  g_menu_append (input, _ ("Open…"), "win.open");
  g_menu_append (input, _ ("Paste Position"), "win.paste");
  g_menu_append (exports, _ ("Export Figure…"), "export.figure");
  g_menu_append (exports, _ ("Copy Figure"), "export.copy");
  g_menu_append (exports, _ ("Print Figure…"), "export.print");
  g_menu_append (exports, _ ("Export Replay…"), "export.replay");
  g_menu_append (exports, _ ("Export Replay for the Web or Beamer…"), "export.replay-as");
  g_menu_append (exports, _ ("Make Worksheets…"), "export.worksheets");
  g_menu_append (view, _ ("Hide Answers"), "win.hide-answers");
  g_menu_append (view, _ ("Larger Text"), "win.scale(1)");
  g_menu_append (view, _ ("Smaller Text"), "win.scale(-1)");
  g_menu_append (view, _ ("Normal Text"), "win.scale(0)");
  g_menu_append (help, _ ("Help"), "app.help");
  g_menu_append (help, _ ("Keyboard Shortcuts"), "app.shortcuts");
  g_menu_append (help, _ ("About Stoneflip"), "app.about");
  return G_MENU_MODEL (menu);
}

static void
create_main_menu_cb (GtkMenuButton *button, gpointer data)
{
  if (!gtk_menu_button_get_menu_model (button)) {
    g_autoptr (GMenuModel) menu = main_menu_new ();

    gtk_menu_button_set_menu_model (button, menu);
  }
}

static void
create_lesson_menu_cb (GtkMenuButton *button, gpointer settings)
{
  if (!gtk_menu_button_get_menu_model (button)) {
    g_autoptr (GMenuModel) menu = sf_lesson_menu_new (settings);

    gtk_menu_button_set_menu_model (button, menu);
  }
}

static void
add_lessons (SfWindow *self)
{
  GtkWidget *offer;

  self->lessons = sf_lesson_pane_new (GTK_WINDOW (self), self->session, self->settings,
                                      GTK_WIDGET (self->workspace));
  gtk_box_append (self->content, GTK_WIDGET (self->lessons));
  gtk_menu_button_set_create_popup_func (self->lessons_button, create_lesson_menu_cb,
                                         self->settings, NULL);
  adw_header_bar_pack_end (ADW_HEADER_BAR (self->header),
                           sf_lesson_pane_new_caption (self->lessons));

  offer = sf_course_offer_new (self->settings, self->session,
                               sf_lesson_pane_get_lesson (self->lessons));
  if (offer)
    gtk_box_append (GTK_BOX (self->rules_bar), offer);
}

/* Text that is dragged within the program is being moved from field to field, or was let go. */
static gboolean
accept_text_cb (GtkDropTarget *target, GdkDrop *drop)
{
  return !gdk_drop_get_drag (drop) && gdk_drop_get_actions (drop) & GDK_ACTION_COPY &&
         gdk_content_formats_match (gtk_drop_target_get_formats (target),
                                    gdk_drop_get_formats (drop));
}

/* Files are taken before a text field can take their names. Text is left to the field under it. */
static void
accept_drops (SfWindow *self)
{
  GtkDropTarget *files = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);
  GtkDropTarget *text = gtk_drop_target_new (G_TYPE_STRING, GDK_ACTION_COPY);

  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (files), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (files, "drop", G_CALLBACK (dropped_cb), self);
  g_signal_connect_swapped (text, "drop", G_CALLBACK (dropped_cb), self);
  g_signal_connect (text, "accept", G_CALLBACK (accept_text_cb), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (files));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (text));
}

static void
sf_window_show (GtkWidget *widget)
{
  GtkWidget *focus;

  if (sf_session_get_mode (SF_WINDOW (widget)->session) == SF_MODE_PLAY)
    edit_board_cb (NULL, NULL, widget);
  else if (get_draft_editor (SF_WINDOW (widget)))
    gtk_widget_grab_focus (GTK_WIDGET (get_draft_editor (SF_WINDOW (widget))));
  else
    sf_board_card_focus_editor (get_board_card (SF_WINDOW (widget)));

  /* The focus selects all of a text, which would then be the boldest thing in the window. */
  focus = gtk_window_get_focus (GTK_WINDOW (widget));
  if (GTK_IS_EDITABLE (focus))
    gtk_editable_set_position (GTK_EDITABLE (focus), -1);

  GTK_WIDGET_CLASS (sf_window_parent_class)->show (widget);
}

static void
sf_window_unrealize (GtkWidget *widget)
{
  SfWindow *self = SF_WINDOW (widget);
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (self->settings, "window-width", width);
  g_settings_set_int (self->settings, "window-height", height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));

  GTK_WIDGET_CLASS (sf_window_parent_class)->unrealize (widget);
}

static void
sf_window_dispose (GObject *object)
{
  sf_window_drop_property_actions (GTK_APPLICATION_WINDOW (object));

  G_OBJECT_CLASS (sf_window_parent_class)->dispose (object);
}

static void
sf_window_finalize (GObject *object)
{
  SfWindow *self = SF_WINDOW (object);

  g_object_unref (self->session);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (sf_window_parent_class)->finalize (object);
}

static void
sf_window_class_init (SfWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = sf_window_finalize;
  widget_class->show = sf_window_show;
  widget_class->unrealize = sf_window_unrealize;

  g_type_ensure (SF_TYPE_SCALER);
  gtk_widget_class_set_template_from_resource (widget_class, SF_UI_RESOURCE ("shell/sf-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfWindow, header);
  gtk_widget_class_bind_template_child (widget_class, SfWindow, games);
  gtk_widget_class_bind_template_child (widget_class, SfWindow, lessons_button);
  gtk_widget_class_bind_template_child (widget_class, SfWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SfWindow, scaler);
  gtk_widget_class_bind_template_child (widget_class, SfWindow, content);
}

static void
sf_window_init (SfWindow *self)
{
  static const GActionEntry entries[] = {
    { "open", open_cb },     { "paste", paste_cb },         { "compare", compare_cb },
    { "random", random_cb }, { "edit-text", edit_text_cb }, { "edit-board", edit_board_cb },
    { "go-to", go_to_cb },   { "enlarge", enlarge_cb },     { "scale", scale_cb, "i" },
    { "escape", escape_cb }, { "rules", rules_cb },
  };
  g_autoptr (GError) error = NULL;

  self->settings = g_settings_new (APP_ID);
  self->session = sf_session_new ();
  sf_session_settings_load (self->settings, self->session, &error);
  sf_session_settings_track (self->settings, self->session);
  sf_session_add_actions (self->session, G_ACTION_MAP (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);

  gtk_widget_init_template (GTK_WIDGET (self));
  sf_shortcuts_add (self, SF_KEYS_WINDOW, GTK_PHASE_BUBBLE);
  self->rules_bar = g_object_new (SF_TYPE_RULES_BAR, "session", self->session, NULL);
  gtk_box_append (self->content, GTK_WIDGET (self->rules_bar));
  sf_name_icon_buttons (GTK_WIDGET (self));
  self->workspace = g_object_new (SF_TYPE_WORKSPACE, "session", self->session, NULL);
  gtk_menu_button_set_create_popup_func (self->menu_button, create_main_menu_cb, NULL, NULL);
  add_lessons (self);
  add_game_buttons (self);
  accept_drops (self);
  sf_close_popovers_with (self);
  sf_export_actions_add (ADW_APPLICATION_WINDOW (self), self->session,
                         sf_lesson_pane_get_lesson (self->lessons), self->settings);
  sf_listen (self->session, "notify::presenting", staged_changed_cb, self);
  sf_listen (sf_lesson_pane_get_link (self->lessons), "notify::studying", staged_changed_cb, self);
  sf_listen (self->workspace, "notify::visible", workspace_shown_cb, self);

  gtk_window_set_default_size (GTK_WINDOW (self),
                               g_settings_get_int (self->settings, "window-width"),
                               g_settings_get_int (self->settings, "window-height"));
  g_object_set (self, "maximized", g_settings_get_boolean (self->settings, "window-maximized"),
                NULL);
  if (error)
    sf_toast (self, error->message);
}

SfWindow *
sf_window_new (GtkApplication *application)
{
  return g_object_new (SF_TYPE_WINDOW, "application", application, NULL);
}
