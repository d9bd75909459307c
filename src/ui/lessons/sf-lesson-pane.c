#include "ui/lessons/sf-lesson-pane.h"

#include "base/sf-signal.h"
#include "lessons/sf-builtin-lessons.h"
#include "lessons/sf-paging.h"
#include "ui/compat/sf-gtk-fixes.h"
#include "ui/compat/sf-popovers.h"
#include "ui/lessons/sf-lesson-controller.h"
#include "ui/lessons/sf-slide-list.h"
#include "ui/lessons/sf-slide-strip.h"
#include "ui/shell/sf-shortcuts.h"
#include "ui/shell/sf-shrinker.h"
#include "ui/shell/sf-toasts.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfLessonPane {
  AdwBin parent_instance;

  GtkWidget *flap;
  AdwBin *list_slot;
  GtkBox *stage;
  SfSlideList *list; /* made when it is first shown */

  GtkWindow *window; /* owns the pane */
  SfSession *session;
  SfLesson *lesson;
  SfLessonController *controller;
  GSimpleActionGroup *actions;
  GtkEventController *keys;
  gboolean opened_file;
  gboolean wants_list; /* it is still hidden while presenting */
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
  gboolean editable = !sf_session_get_presenting (self->session);
  const struct {
    const char *name;
    gboolean enabled;
  } actions[] = {
    { "new", editable },
    { "save", exists },
    { "save-as", exists },
    { "close", exists },
    { "add", editable && count < SF_MAX_SLIDES },
    { "update", index >= 0 },
    { "delete", index >= 0 },
    { "move-up", index > 0 },
    { "move-down", index >= 0 && index + 1 < count },
    { "previous", index > 0 },
    { "next", index + 1 < count },
    { "undo", sf_lesson_can_undo (self->lesson) },
    { "redo", sf_lesson_can_redo (self->lesson) },
    { "show-slides", editable },
  };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    g_simple_action_set_enabled (find_action (self, actions[i].name), actions[i].enabled);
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
lesson_changed_cb (SfLessonPane *self)
{
  g_autofree char *caption = dup_caption (self->lesson);
  g_autofree char *title = caption ? g_strconcat (caption, " – Stoneflip", NULL) : NULL;

  gtk_window_set_title (self->window, title ? title : "Stoneflip");
  update_actions (self);
}

static void
slide_chosen_cb (SfLessonPane *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);
  g_autoptr (GtkWidget) kept = focus && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->list_slot))
                                   ? g_object_ref (focus)
                                   : NULL;

  /* A mode takes the focus as it is entered, but not from someone who goes through the list. */
  sf_session_restore (self->session, sf_lesson_get_slide (self->lesson));
  if (kept)
    gtk_window_set_focus (self->window, kept);
}

static void
show_list (SfLessonPane *self, gboolean wanted)
{
  if (wanted && !self->list) {
    self->list = sf_slide_list_new (self->lesson);
    adw_bin_set_child (self->list_slot, GTK_WIDGET (self->list));
  }
  self->wants_list = wanted;
  g_simple_action_set_state (find_action (self, "show-slides"), g_variant_new_boolean (wanted));
  g_object_set (self->flap, "reveal-flap", wanted && !sf_session_get_presenting (self->session),
                NULL);
}

/* A click beside the list closes it where it has to lie over the content. */
static void
revealed_cb (SfLessonPane *self)
{
  gboolean revealed;

  g_object_get (self->flap, "reveal-flap", &revealed, NULL);
  if (self->lesson && !sf_session_get_presenting (self->session))
    show_list (self, revealed);
}

static void
presenting_cb (SfLessonPane *self)
{
  gboolean presenting = sf_session_get_presenting (self->session);

  /* A clicker must work wherever the focus is. */
  gtk_event_controller_set_propagation_phase (self->keys,
                                              presenting ? GTK_PHASE_CAPTURE : GTK_PHASE_BUBBLE);
  show_list (self, self->wants_list);
  update_actions (self);
}

static void
loaded_cb (SfLessonPane *self)
{
  sf_lesson_choose (self->lesson, 0);
  if (self->wants_list && sf_lesson_is_blank (self->lesson))
    sf_slide_list_focus_title (self->list);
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
open_builtin_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  g_autoptr (SfDeck) deck = sf_builtin_lesson_load (g_variant_get_string (name, NULL));

  if (deck)
    sf_lesson_controller_replace (SF_LESSON_PANE (self)->controller, deck);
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

static void
add_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SfLessonPane *self = data;
  g_autoptr (SfSlide) slide = sf_session_capture (self->session);

  if (sf_lesson_add_slide (self->lesson, slide)) {
    show_list (self, TRUE);
    sf_slide_list_focus_title (self->list);
  }
}

static void
update_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SfLessonPane *self = data;
  g_autoptr (SfSlide) slide = sf_session_capture (self->session);

  if (sf_lesson_update_slide (self->lesson, slide))
    sf_toast (self, _ ("The slide was updated"));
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

static gboolean
is_named (GSimpleAction *action, const char *name)
{
  return g_str_equal (g_action_get_name (G_ACTION (action)), name);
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

static void
page_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SfLessonPane *self = data;

  sf_turn_page (self->lesson, self->session, is_named (action, "page-down"));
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
    sf_slide_list_focus_slides (SF_LESSON_PANE (self)->list);
}

SfLesson *
sf_lesson_pane_get_lesson (SfLessonPane *self)
{
  g_return_val_if_fail (SF_IS_LESSON_PANE (self), NULL);

  return self->lesson;
}

void
sf_lesson_pane_open (SfLessonPane *self, GFile *file)
{
  g_return_if_fail (SF_IS_LESSON_PANE (self));

  self->opened_file = TRUE;
  sf_lesson_controller_open (self->controller, file);
}

static void
follow_session (SfLessonPane *self)
{
  sf_listen (self->session, "notify::presenting", presenting_cb, self);
  sf_listen (self->lesson, "slide-chosen", slide_chosen_cb, self);
}

static void
sf_lesson_pane_dispose (GObject *object)
{
  SfLessonPane *self = SF_LESSON_PANE (object);

  g_clear_object (&self->controller);
  g_clear_object (&self->lesson);
  g_clear_object (&self->actions);

  G_OBJECT_CLASS (sf_lesson_pane_parent_class)->dispose (object);
}

static void
sf_lesson_pane_class_init (SfLessonPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_lesson_pane_dispose;
  sf_class_bind_session (klass, SfLessonPane, follow_session);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("lessons/sf-lesson-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfLessonPane, flap);
  gtk_widget_class_bind_template_child (widget_class, SfLessonPane, list_slot);
  gtk_widget_class_bind_template_child (widget_class, SfLessonPane, stage);
  gtk_widget_class_bind_template_callback (widget_class, revealed_cb);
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
    { "update", update_cb },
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
  sf_resize_on (self->flap, "notify::reveal-progress");
  sf_close_popovers_on (self->flap, "notify::reveal-progress");
  gtk_widget_set_layout_manager (gtk_widget_get_parent (GTK_WIDGET (self->stage)),
                                 sf_shrinker_new ());
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  self->lesson = sf_lesson_new ();
  gtk_box_append (self->stage, sf_slide_strip_new (self->lesson));
}

SfLessonPane *
sf_lesson_pane_new (GtkWindow *window, SfSession *session, GSettings *settings, GtkWidget *content)
{
  SfLessonPane *self = g_object_new (SF_TYPE_LESSON_PANE, "session", session, NULL);

  self->window = window;
  self->controller = sf_lesson_controller_new (window, self->lesson, settings);
  gtk_box_append (self->stage, content);
  gtk_widget_insert_action_group (GTK_WIDGET (window), "lesson", G_ACTION_GROUP (self->actions));
  self->keys = sf_shortcuts_add (window, SF_KEYS_LESSON, GTK_PHASE_BUBBLE);

  sf_listen (self->lesson, "changed", lesson_changed_cb, self);
  sf_listen (self->lesson, "refused", refused_cb, self);
  sf_listen (self->controller, "loaded", loaded_cb, self);
  sf_listen (self->controller, "recovered", recovered_cb, self);
  sf_listen (self->controller, "position-file", position_file_cb, self);
  lesson_changed_cb (self);
  return self;
}
