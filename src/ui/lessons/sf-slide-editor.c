#include "ui/lessons/sf-slide-editor.h"

#include "ui/compat/sf-gtk-fixes.h"
#include "ui/stage/sf-stage-tools.h"
#include "ui/widgets/sf-text-limit.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

#define VIEWS G_STRUCT_OFFSET (SfSlide, views)
#define ASKS G_STRUCT_OFFSET (SfSlide, asks)
#define BOTH_WAYS (G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE)

/* Each is a bit of a member of the slide, and an action of that name. */
static const struct {
  const char *name;
  const char *label;
  gssize member;
  guint bit;
} options[] = {
  { "board", N_ ("Board"), VIEWS, SF_VIEW_BOARD },
  { "result", N_ ("Result"), VIEWS, SF_VIEW_RESULT },
  { "code", N_ ("Code"), VIEWS, SF_VIEW_CODE },
  { "table", N_ ("Table"), VIEWS, SF_VIEW_TABLE },
  { "tree", N_ ("Game Tree"), VIEWS, SF_VIEW_TREE },
  { "calls", N_ ("Call Tree"), VIEWS, SF_VIEW_CALLS },
  { "winner", N_ ("Who Wins?"), ASKS, SF_ASK_WINNER },
  { "move", N_ ("Which Move?"), ASKS, SF_ASK_MOVE },
  { "cell", N_ ("What Goes in This Cell?"), ASKS, SF_ASK_CELL },
  { "plain", N_ ("Plain Text, Without Markdown"), G_STRUCT_OFFSET (SfSlide, plain_note), TRUE },
};

struct _SfSlideEditor {
  GtkBox parent_instance;

  SfLessonLink *link;
  GSimpleActionGroup *actions;

  GtkWidget *stale;
  GtkEntry *title;
  GtkTextView *note;
  GtkWidget *note_hint;
  GtkTextView *private_note;
  GtkWidget *private_note_hint;
  GtkMenuButton *options;
  GtkWidget *stop;
  GtkLabel *stops;
  GtkLabel *number;
};

G_DEFINE_FINAL_TYPE (SfSlideEditor, sf_slide_editor, GTK_TYPE_BOX)

static SfLesson *
get_lesson (SfSlideEditor *self)
{
  return sf_lesson_link_get_lesson (self->link);
}

static void
set_action (SfSlideEditor *self, const char *name, gboolean enabled, gboolean state)
{
  GSimpleAction *action =
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));

  g_simple_action_set_enabled (action, enabled);
  g_simple_action_set_state (action, g_variant_new_boolean (state));
}

static char *
describe_stops (const SfSlide *slide)
{
  g_autoptr (GString) steps = g_string_new (NULL);

  if (!slide->stops)
    return g_strdup (_ ("Stops are automatic"));
  for (guint i = 0; i <= slide->stops->len; i++) {
    guint32 step = i == 0 ? slide->step : g_array_index (slide->stops, guint32, i - 1);

    g_string_append (steps, i > 0 ? ", " : "");
    g_string_append (steps, step == G_MAXUINT32 ? _ ("last") : sf_phrase ("%u", step + 1).text);
  }
  /* Translators: %s is a list of numbers. */
  return g_strdup_printf (ngettext ("Stops at step %s", "Stops at steps %s", slide->stops->len + 1),
                          steps->str);
}

static void
refresh (SfSlideEditor *self)
{
  const SfSlide *slide = sf_lesson_get_slide (get_lesson (self));
  g_autofree char *number = sf_describe_slide_number (get_lesson (self));
  g_autofree char *stops = NULL;
  gboolean has_views;
  gboolean has_stops;

  if (!slide)
    return;

  has_views = slide->kind == SF_SLIDE_POSITION;
  has_stops = has_views && slide->mode == SF_MODE_STEP;
  stops = has_stops ? describe_stops (slide) : NULL;
  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    set_action (self, options[i].name,
                has_views || (options[i].member != VIEWS && options[i].member != ASKS),
                (G_STRUCT_MEMBER (guint, slide, options[i].member) & options[i].bit) != 0);
  set_action (self, "automatic", has_views && slide->views != 0, slide->views == 0);
  set_action (self, "stop", has_stops, sf_lesson_link_has_stop (self->link));
  sf_widget_set_shown (self->stop, has_stops);
  sf_label_set_whole (self->stops, stops);
  gtk_label_set_text (self->number, number);
  gtk_widget_set_visible (self->stale, sf_lesson_link_has_stale_words (self->link));
  gtk_widget_set_visible (self->note_hint, !*slide->note);
  gtk_widget_set_visible (self->private_note_hint, !*slide->private_note);
  sf_widget_set_class (self, "tall", slide->kind == SF_SLIDE_TEXT);
}

static void
toggle_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *name = g_action_get_name (G_ACTION (action));
  SfSlide slide = *sf_lesson_get_slide (get_lesson (self));

  if (g_str_equal (name, "automatic"))
    slide.views = 0;
  for (guint i = 0; i < G_N_ELEMENTS (options); i++) {
    if (g_str_equal (name, options[i].name))
      G_STRUCT_MEMBER (guint, &slide, options[i].member) ^= options[i].bit;
  }
  sf_lesson_end_typing (get_lesson (self));
  sf_lesson_update_slide (get_lesson (self), &slide);
}

static void
stop_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sf_lesson_link_toggle_stop (SF_SLIDE_EDITOR (self)->link);
}

static void
add_options (SfSlideEditor *self)
{
  static const GActionEntry entries[] = { { "automatic", toggle_cb, NULL, "true" },
                                          { "stop", stop_cb, NULL, "false" } };
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) views = g_menu_new ();
  g_autoptr (GMenu) asks = g_menu_new ();
  g_autoptr (GMenu) note = g_menu_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  g_menu_append (views, _ ("As in the Window"), "slide.automatic");
  for (guint i = 0; i < G_N_ELEMENTS (options); i++) {
    g_action_map_add_action_entries (G_ACTION_MAP (self->actions),
                                     &(GActionEntry){ options[i].name, toggle_cb, NULL, "false" },
                                     1, self);
    g_menu_append (options[i].member == VIEWS  ? views
                   : options[i].member == ASKS ? asks
                                               : note,
                   _ (options[i].label), sf_phrase ("slide.%s", options[i].name).text);
  }
  g_menu_append_section (menu, _ ("Views"), G_MENU_MODEL (views));
  g_menu_append_section (menu, _ ("Questions"), G_MENU_MODEL (asks));
  g_menu_append_section (menu, _ ("Note"), G_MENU_MODEL (note));
  gtk_menu_button_set_menu_model (self->options, G_MENU_MODEL (menu));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "slide", G_ACTION_GROUP (self->actions));
}

/* Another note is shown from its top, which also ends a scroll that is still under way. */
static gboolean
show_note (GBinding *binding, const GValue *note, GValue *text, gpointer view)
{
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (view), 0);
  g_value_copy (note, text);
  return TRUE;
}

static void
bind_note (SfSlideEditor *self, const char *property, GtkTextView *view)
{
  g_object_bind_property_full (get_lesson (self), property, gtk_text_view_get_buffer (view), "text",
                               BOTH_WAYS, show_note, NULL, view, NULL);
  sf_limit_text (view, SF_MAX_NOTE_LENGTH);
  sf_text_view_measure_early (view);
}

static void
follow_link (SfSlideEditor *self)
{
  g_object_bind_property (get_lesson (self), "slide-title", self->title, "text", BOTH_WAYS);
  bind_note (self, "slide-note", self->note);
  bind_note (self, "slide-private-note", self->private_note);
  sf_listen (get_lesson (self), "changed", refresh, self);
  sf_listen (get_lesson (self), "slide-chosen", refresh, self);
  sf_listen (sf_session_get_playback (sf_lesson_link_get_session (self->link)), "changed", refresh,
             self);
  refresh (self);
}

void
sf_slide_editor_focus_title (SfSlideEditor *self)
{
  g_return_if_fail (SF_IS_SLIDE_EDITOR (self));

  gtk_entry_grab_focus_without_selecting (self->title);
}

static void
sf_slide_editor_finalize (GObject *object)
{
  g_object_unref (SF_SLIDE_EDITOR (object)->actions);

  G_OBJECT_CLASS (sf_slide_editor_parent_class)->finalize (object);
}

static void
sf_slide_editor_class_init (SfSlideEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sf_slide_editor_finalize;
  sf_class_bind_object (klass, SfSlideEditor, link, SF_TYPE_LESSON_LINK, follow_link);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("lessons/sf-slide-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfSlideEditor, stale);
  gtk_widget_class_bind_template_child (widget_class, SfSlideEditor, title);
  gtk_widget_class_bind_template_child (widget_class, SfSlideEditor, note);
  gtk_widget_class_bind_template_child (widget_class, SfSlideEditor, note_hint);
  gtk_widget_class_bind_template_child (widget_class, SfSlideEditor, private_note);
  gtk_widget_class_bind_template_child (widget_class, SfSlideEditor, private_note_hint);
  gtk_widget_class_bind_template_child (widget_class, SfSlideEditor, options);
  gtk_widget_class_bind_template_child (widget_class, SfSlideEditor, stop);
  gtk_widget_class_bind_template_child (widget_class, SfSlideEditor, stops);
  gtk_widget_class_bind_template_child (widget_class, SfSlideEditor, number);
}

static void
sf_slide_editor_init (SfSlideEditor *self)
{
  self->actions = g_simple_action_group_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_name_icon_buttons (GTK_WIDGET (self));
  sf_limit_text (self->title, SF_MAX_TITLE_LENGTH);
  add_options (self);
}

SfSlideEditor *
sf_slide_editor_new (SfLessonLink *link)
{
  return g_object_new (SF_TYPE_SLIDE_EDITOR, "link", link, NULL);
}
