#include "ui/lessons/sf-lesson-pane.h"

#include "base/sf-signal.h"
#include "lessons/sf-builtin-lessons.h"
#include "lessons/sf-slide-keys.h"
#include "session/sf-session-settings.h"
#include "ui/compat/sf-gtk-fixes.h"
#include "ui/compat/sf-popovers.h"
#include "ui/lessons/sf-lesson-controller.h"
#include "ui/lessons/sf-slide-editor.h"
#include "ui/lessons/sf-slide-list.h"
#include "ui/shell/sf-shortcuts.h"
#include "ui/shell/sf-shrinker.h"
#include "ui/shell/sf-toasts.h"
#include "ui/stage/sf-podium.h"
#include "ui/stage/sf-slide-picture.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

#define ROOMY_WIDTH 1100

struct _SfLessonPane {
  AdwBin parent_instance;

  GtkWidget *paned;
  AdwBin *list_slot;
  GtkWidget *shrinker;
  GtkBox *column;
  GtkWidget *content;
  SfSlidePicture *picture; /* stands in for the content on a slide of text */
  /* Each is made when it is first shown. */
  SfSlideList *list;
  SfSlideEditor *editor;
  SfPodium *podium;

  GtkWindow *window; /* owns the pane */
  GSettings *settings;
  SfSession *session;
  SfLesson *lesson;
  SfLessonLink *link;
  SfLessonController *controller;
  GSimpleActionGroup *actions;
  GtkEventController *keys;
  GtkEventController *editing_keys;
  gboolean opened_file;
  gboolean list_had_focus;
  gboolean wants_list; /* it is still hidden on the stage */

  SfDeck *builtin; /* the last one that was asked for, and its name */
  const char *const *builtin_name;
  const char *sequel; /* the name of the lesson that follows the open one, or NULL */
};

G_DEFINE_FINAL_TYPE (SfLessonPane, sf_lesson_pane, ADW_TYPE_BIN)

static GSimpleAction *
find_action (SfLessonPane *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static void
update_actions (SfLessonPane *self)
{
  int index = sf_lesson_get_index (self->lesson);
  int count = (int) sf_lesson_get_n_slides (self->lesson);
  gboolean exists = !sf_lesson_is_blank (self->lesson);
  gboolean editable = !sf_lesson_link_is_staged (self->link);
  gboolean can_add = editable && count < SF_MAX_SLIDES;
  const struct {
    const char *name;
    gboolean enabled;
  } actions[] = {
    { "new", !sf_session_get_presenting (self->session) },
    { "save", exists },
    { "save-as", exists },
    { "close", exists },
    { "study", index >= 0 },
    { "next-lesson", self->sequel != NULL },
    { "add", can_add },
    { "add-text", can_add },
    { "add-question", can_add },
    { "add-chart", can_add },
    { "delete", editable && index >= 0 },
    { "move-up", editable && index > 0 },
    { "move-down", editable && index >= 0 && index + 1 < count },
    { "previous", index > 0 },
    { "next", index + 1 < count },
    { "undo", editable && sf_lesson_can_undo (self->lesson) },
    { "redo", editable && sf_lesson_can_redo (self->lesson) },
    { "show-slides", editable },
  };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sf_enable_action (self->actions, actions[i].name, actions[i].enabled);
}

static char *
dup_caption (SfLesson *lesson)
{
  g_autofree char *name = sf_lesson_dup_name (lesson);

  if (sf_lesson_is_blank (lesson))
    return NULL;
  return g_strconcat (sf_lesson_is_modified (lesson) ? "• " : "", name, NULL);
}

static void
update_caption (GtkLabel *label, SfLesson *lesson)
{
  g_autofree char *caption = dup_caption (lesson);

  sf_label_set_whole (label, caption);
}

GtkWidget *
sf_lesson_pane_new_caption (SfLessonPane *self)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "single-line-mode", TRUE, "max-width-chars", 22, NULL);

  gtk_widget_add_css_class (label, "dim-label");
  sf_listen (self->lesson, "changed", update_caption, label);
  return label;
}

static void
show_sequel (SfLessonPane *self)
{
  g_autoptr (SfDeck) sequel = self->sequel ? sf_builtin_lesson_load (self->sequel) : NULL;

  if (self->podium)
    sf_podium_set_sequel (self->podium, sequel ? sequel->title : NULL);
}

static void
make_parts (SfLessonPane *self, gboolean staged, gboolean editing)
{
  if (staged && !self->podium) {
    self->podium = sf_podium_new (self->window, self->link);
    gtk_box_append (self->column, GTK_WIDGET (self->podium));
    show_sequel (self);
  }
  if (editing && !self->editor) {
    self->editor = sf_slide_editor_new (self->link);
    gtk_box_append (self->column, GTK_WIDGET (self->editor));
  }
  if (!staged && self->wants_list && !self->list) {
    self->list = sf_slide_list_new (self->lesson);
    adw_bin_set_child (self->list_slot, GTK_WIDGET (self->list));
  }
}

static void
arrange (SfLessonPane *self)
{
  SfSlide *slide = sf_lesson_get_slide (self->lesson);
  gboolean staged = sf_lesson_link_is_staged (self->link);
  gboolean editing = slide && !staged;
  gboolean shows_list = self->wants_list && !staged;
  gboolean text = editing && slide->kind == SF_SLIDE_TEXT;
  /* A student may turn to Check and come back. */
  gboolean shows_stage = staged && (sf_session_get_presenting (self->session) ||
                                    sf_session_get_mode (self->session) != SF_MODE_CHECK);

  make_parts (self, staged, editing);
  if (shows_list != gtk_widget_get_visible (GTK_WIDGET (self->list_slot)))
    sf_close_popover_in (self->paned);
  sf_widget_set_shown (GTK_WIDGET (self->list_slot), shows_list);
  sf_widget_set_shown (self->content, !shows_stage && !text);
  gtk_widget_set_visible (GTK_WIDGET (self->picture), text);
  if (text)
    sf_slide_picture_set_slide (self->picture, slide);
  if (self->editor)
    sf_widget_set_shown (GTK_WIDGET (self->editor), editing);
  if (self->podium)
    sf_widget_set_shown (GTK_WIDGET (self->podium), shows_stage);

  /* A clicker must work wherever the focus is. */
  gtk_event_controller_set_propagation_phase (self->keys,
                                              shows_stage ? GTK_PHASE_CAPTURE : GTK_PHASE_BUBBLE);
  gtk_event_controller_set_propagation_phase (
      self->editing_keys, editing || shows_list ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
  g_simple_action_set_state (find_action (self, "show-slides"),
                             g_variant_new_boolean (self->wants_list));
  g_simple_action_set_state (find_action (self, "study"),
                             g_variant_new_boolean (sf_lesson_link_get_studying (self->link)));
  update_actions (self);
}

static void
lesson_changed_cb (SfLessonPane *self)
{
  g_autofree char *caption = dup_caption (self->lesson);
  g_autofree char *title = caption ? g_strconcat (caption, " – Stoneflip", NULL) : NULL;
  GtkWidget *focus = gtk_window_get_focus (self->window);

  gtk_window_set_title (self->window, title ? title : "Stoneflip");
  self->list_had_focus = focus && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->list_slot));
  arrange (self);
}

/* A mode takes the focus as it is entered, but not from someone who goes through the list. */
static void
slide_chosen_cb (SfLessonPane *self)
{
  if (self->list_had_focus && !gtk_widget_get_focus_child (GTK_WIDGET (self->list_slot)))
    gtk_widget_grab_focus (GTK_WIDGET (self->list));
}

/* The next start opens on the user's own position, never on a slide's. */
static void
borrowing_cb (SfLessonPane *self)
{
  if (sf_lesson_link_get_borrowing (self->link))
    sf_session_settings_untrack (self->settings, self->session);
  else
    sf_session_settings_track (self->settings, self->session);
}

static void
show_list (SfLessonPane *self, gboolean wanted)
{
  self->wants_list = wanted;
  arrange (self);
}

/* A window that is about to open has no width yet. */
static gboolean
has_room_for_list (SfLessonPane *self)
{
  int width;

  g_object_get (self->window, "default-width", &width, NULL);
  return MAX (width, gtk_widget_get_width (GTK_WIDGET (self->window))) >= ROOMY_WIDTH;
}

static void
loaded_cb (SfLessonPane *self)
{
  gboolean is_builtin = sf_lesson_get_deck (self->lesson) == self->builtin;

  self->sequel = is_builtin ? self->builtin_name[1] : NULL;
  self->wants_list |= sf_lesson_get_file (self->lesson) && has_room_for_list (self);
  show_sequel (self);
  g_object_set (self->link, "studying", is_builtin, NULL);
  sf_lesson_choose (self->lesson, 0);
  arrange (self);
  if (self->wants_list && self->list && sf_lesson_is_blank (self->lesson))
    gtk_widget_grab_focus (GTK_WIDGET (self->list));
}

static void
recovered_cb (SfLessonPane *self)
{
  /* A window that was opened for this lesson shows a slide; any other keeps its position. */
  if (self->opened_file && !sf_lesson_get_slide (self->lesson))
    sf_lesson_choose (self->lesson, 0);
  show_list (self, TRUE);
}

static void
position_file_cb (SfLessonPane *self, GFile *file)
{
  sf_editor_load_file (sf_session_get_current_editor (self->session), file);
}

static void
start_over (SfLessonPane *self, gboolean with_list)
{
  g_autoptr (SfDeck) deck = sf_deck_new ("");

  show_list (self, with_list);
  sf_lesson_controller_replace (self->controller, deck);
}

static void
new_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  start_over (self, TRUE);
}

static void
close_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  start_over (self, FALSE);
}

static void
open_builtin (SfLessonPane *self, const char *wanted)
{
  for (const char *const *name = sf_builtin_lessons; *name; name++) {
    if (g_str_equal (*name, wanted)) {
      g_clear_pointer (&self->builtin, sf_deck_unref);
      self->builtin = sf_builtin_lesson_load (*name);
      self->builtin_name = name;
      sf_lesson_controller_replace (self->controller, self->builtin);
    }
  }
}

static void
open_builtin_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  open_builtin (self, g_variant_get_string (name, NULL));
}

static void
next_lesson_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  open_builtin (self, SF_LESSON_PANE (self)->sequel);
}

static void
study_cb (GSimpleAction *action, GVariant *studying, gpointer data)
{
  SfLessonPane *self = data;

  self->wants_list |= !g_variant_get_boolean (studying);
  g_object_set (self->link, "studying", g_variant_get_boolean (studying), NULL);
}

static void
open_uri_cb (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  sf_lesson_pane_open (self, file);
}

static void
save_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sf_lesson_controller_save (SF_LESSON_PANE (self)->controller);
}

static void
save_as_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sf_lesson_controller_save_as (SF_LESSON_PANE (self)->controller);
}

static gboolean
is_named (GSimpleAction *action, const char *name)
{
  return g_str_equal (g_action_get_name (G_ACTION (action)), name);
}

static SfSlide *
make_text_slide (void)
{
  g_autoptr (SfEditor) example = sf_editor_new (SF_TEXT_SLIDE_GAME);
  g_autoptr (SfRules) rules = sf_rules_new (SF_TEXT_SLIDE_GAME, NULL);
  SfSlide *slide = sf_slide_new (&(SfProblem){ sf_editor_get_position (example), rules });

  slide->kind = SF_SLIDE_TEXT;
  slide->numbers = SF_NUMBERS_MOVER;
  slide->compact_tree = TRUE;
  return slide;
}

static void
add_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SfLessonPane *self = data;
  g_autoptr (SfSlide) slide =
      is_named (action, "add-text") ? make_text_slide () : sf_session_capture (self->session);

  if (is_named (action, "add-chart"))
    slide->kind = SF_SLIDE_COMPARE;
  if (is_named (action, "add-question")) {
    slide->asks = SF_ASK_WINNER;
    slide->mode = SF_MODE_EXPLORE;
  }
  if (sf_lesson_add_slide (self->lesson, slide)) {
    show_list (self, TRUE);
    sf_slide_editor_focus_title (self->editor);
  }
}

static void
refused_cb (SfLessonPane *self, const GError *error)
{
  g_autofree char *text =
      /* Translators: %s is a sentence that gives the reason. */
      g_strdup_printf (_ ("The lesson cannot hold this slide. %s"), error->message);

  sf_toast (self, text);
}

static void
delete_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sf_lesson_delete_slide (SF_LESSON_PANE (self)->lesson);
}

static void
move_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SfLesson *lesson = SF_LESSON_PANE (self)->lesson;
  int index = sf_lesson_get_index (lesson);

  sf_lesson_move_slide (lesson, index, index + (is_named (action, "move-up") ? -1 : 1));
}

static void
go_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SfLesson *lesson = SF_LESSON_PANE (self)->lesson;

  sf_lesson_choose (lesson, sf_lesson_get_index (lesson) + (is_named (action, "next") ? 1 : -1));
}

/* At the end of a lesson of the course, a student goes on to the next. */
static void
turn_on_stage (SfLessonPane *self, gboolean forwards)
{
  SfPresentation *presentation = sf_podium_get_presentation (self->podium);

  if (forwards && self->sequel && !sf_session_get_presenting (self->session) &&
      !sf_presentation_can_turn (presentation, TRUE))
    open_builtin (self, self->sequel);
  else
    sf_presentation_turn (presentation, forwards);
}

/* Off the stage, the keys go from slide to slide, or without a lesson from step to step. */
static void
page_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SfLessonPane *self = data;
  gboolean forwards = is_named (action, "page-down");
  gboolean has_slides = sf_lesson_get_n_slides (self->lesson) > 0;

  if (sf_lesson_link_is_staged (self->link) && (!has_slides || sf_lesson_get_slide (self->lesson)))
    turn_on_stage (self, forwards);
  else if (has_slides)
    sf_lesson_choose (self->lesson, sf_lesson_get_index (self->lesson) + (forwards ? 1 : -1));
  else if (forwards && sf_quiz_get_question (sf_session_get_quiz (self->session)))
    sf_quiz_go_on (sf_session_get_quiz (self->session));
  else
    gtk_widget_activate_action (data, forwards ? "win.step-next" : "win.step-back", NULL);
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  (is_named (action, "undo") ? sf_lesson_undo : sf_lesson_redo) (SF_LESSON_PANE (self)->lesson);
}

static void
show_slides_cb (GSimpleAction *action, GVariant *shown, gpointer self)
{
  show_list (self, g_variant_get_boolean (shown));
  if (g_variant_get_boolean (shown))
    gtk_widget_grab_focus (GTK_WIDGET (SF_LESSON_PANE (self)->list));
}

SfLesson *
sf_lesson_pane_get_lesson (SfLessonPane *self)
{
  g_return_val_if_fail (SF_IS_LESSON_PANE (self), NULL);

  return self->lesson;
}

SfLessonLink *
sf_lesson_pane_get_link (SfLessonPane *self)
{
  g_return_val_if_fail (SF_IS_LESSON_PANE (self), NULL);

  return self->link;
}

void
sf_lesson_pane_open (SfLessonPane *self, GFile *file)
{
  g_return_if_fail (SF_IS_LESSON_PANE (self));

  self->opened_file = TRUE;
  sf_lesson_controller_open (self->controller, file);
}

static void
sf_lesson_pane_dispose (GObject *object)
{
  SfLessonPane *self = SF_LESSON_PANE (object);

  g_clear_object (&self->controller);
  g_clear_object (&self->link);
  g_clear_object (&self->lesson);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->builtin, sf_deck_unref);
  g_clear_object (&self->actions);

  G_OBJECT_CLASS (sf_lesson_pane_parent_class)->dispose (object);
}

static void
sf_lesson_pane_class_init (SfLessonPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_lesson_pane_dispose;
  sf_class_bind_session (klass, SfLessonPane, NULL);

  g_type_ensure (SF_TYPE_SLIDE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("lessons/sf-lesson-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfLessonPane, paned);
  gtk_widget_class_bind_template_child (widget_class, SfLessonPane, list_slot);
  gtk_widget_class_bind_template_child (widget_class, SfLessonPane, shrinker);
  gtk_widget_class_bind_template_child (widget_class, SfLessonPane, column);
  gtk_widget_class_bind_template_child (widget_class, SfLessonPane, picture);
}

static void
sf_lesson_pane_init (SfLessonPane *self)
{
  static const GActionEntry entries[] = {
    { "new", new_cb },
    { "close", close_cb },
    { "open-builtin", open_builtin_cb, "s" },
    { "open-uri", open_uri_cb, "s" },
    { "save", save_cb },
    { "save-as", save_as_cb },
    { "add", add_cb },
    { "add-text", add_cb },
    { "add-question", add_cb },
    { "add-chart", add_cb },
    { "next-lesson", next_lesson_cb },
    { "study", NULL, NULL, "false", study_cb },
    { "delete", delete_cb },
    { "move-up", move_cb },
    { "move-down", move_cb },
    { "previous", go_cb },
    { "next", go_cb },
    { "page-up", page_cb },
    { "page-down", page_cb },
    { "undo", undo_cb },
    { "redo", undo_cb },
    { "show-slides", NULL, NULL, "false", show_slides_cb },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  sf_resize_on (self->paned, "notify::position");
  gtk_widget_set_layout_manager (self->shrinker, sf_shrinker_new ());
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  self->lesson = sf_lesson_new ();
}

SfLessonPane *
sf_lesson_pane_new (GtkWindow *window, SfSession *session, GSettings *settings, GtkWidget *content)
{
  SfLessonPane *self = g_object_new (SF_TYPE_LESSON_PANE, "session", session, NULL);

  self->window = window;
  self->controller = sf_lesson_controller_new (window, self->lesson, settings);
  self->settings = g_object_ref (settings);
  self->link = sf_lesson_link_new (self->lesson, session);
  self->content = content;
  gtk_box_prepend (self->column, content);
  gtk_widget_insert_action_group (GTK_WIDGET (window), "lesson", G_ACTION_GROUP (self->actions));
  self->keys = sf_shortcuts_add (window, SF_KEYS_LESSON, GTK_PHASE_BUBBLE);
  self->editing_keys = sf_shortcuts_add (self, SF_KEYS_EDITING, GTK_PHASE_NONE);

  sf_listen (session, "notify::presenting", arrange, self);
  sf_listen (session, "notify::mode", arrange, self);
  sf_listen (self->link, "notify::studying", arrange, self);
  sf_listen (self->link, "notify::borrowing", borrowing_cb, self);
  sf_listen (self->lesson, "slide-chosen", slide_chosen_cb, self);
  sf_listen (self->lesson, "changed", lesson_changed_cb, self);
  sf_listen (self->lesson, "refused", refused_cb, self);
  sf_listen (self->controller, "loaded", loaded_cb, self);
  sf_listen (self->controller, "recovered", recovered_cb, self);
  sf_listen (self->controller, "position-file", position_file_cb, self);
  lesson_changed_cb (self);
  return self;
}
