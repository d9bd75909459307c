#include "ui/stage/sf-podium.h"

#include "ui/compat/sf-gtk-fixes.h"
#include "ui/editor/sf-editor-view.h"
#include "ui/editor/sf-remark-bar.h"
#include "ui/lessons/sf-slide-row.h"
#include "ui/rules/sf-rules-bar.h"
#include "ui/shell/sf-shortcuts.h"
#include "ui/stage/sf-screens.h"
#include "ui/stage/sf-slide-picture.h"
#include "ui/stage/sf-stage-tools.h"
#include "ui/stage/sf-stage-view.h"
#include "ui/step/sf-quiz-card.h"
#include "ui/widgets/sf-slot.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define TOOLS_MS 2500
/* A pointer that moves less has only been jolted. */
#define JOLT 3

struct _SfPodium {
  GtkBox parent_instance;

  SfPresentation *presentation;
  SfLesson *lesson;
  SfSession *session;
  SfMarker *marker;
  SfScreens *screens;
  GSimpleActionGroup *actions;

  SfPoint pointer;
  guint tools_timeout;
  gint64 start_time;
  guint timer_timeout;

  GtkWidget *heading;
  GtkLabel *place;
  GtkLabel *timer;
  GtkOverlay *overlay;
  SfStageView *view;
  SfStageTools *tools; /* held, as it moves between the overlay and its slot */
  AdwBin *tools_slot;
  GtkScrolledWindow *quiz_slot;
  GtkBox *question;
  AdwBin *editor_slot;
  SfRulesBar *rules_bar;
  GtkWidget *side;
  SfSlidePicture *next;
  GtkLabel *notes;
  GtkWidget *strip;
  GtkListView *slides;
};

G_DEFINE_FINAL_TYPE (SfPodium, sf_podium, GTK_TYPE_BOX)

SfPresentation *
sf_podium_get_presentation (SfPodium *self)
{
  g_return_val_if_fail (SF_IS_PODIUM (self), NULL);

  return self->presentation;
}

void
sf_podium_set_sequel (SfPodium *self, const char *title)
{
  g_return_if_fail (SF_IS_PODIUM (self));

  sf_stage_tools_set_sequel (self->tools, title);
}

static gboolean
is_staged (SfPodium *self)
{
  return sf_lesson_link_is_staged (sf_presentation_get_link (self->presentation));
}

static gboolean
tools_float (SfPodium *self)
{
  return gtk_widget_get_parent (GTK_WIDGET (self->tools)) == GTK_WIDGET (self->overlay);
}

/* Floating tools are only faded out, so that the keyboard and a screen reader still find them. */
static void
show_tools (SfPodium *self, gboolean shown)
{
  g_clear_handle_id (&self->tools_timeout, g_source_remove);
  sf_widget_set_class (self->tools, "resting", !shown);
  gtk_widget_set_can_target (GTK_WIDGET (self->tools), shown);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->overlay), shown ? NULL : "none");
}

static void
rest_cb (gpointer data)
{
  SfPodium *self = data;

  self->tools_timeout = 0;
  if (!(gtk_widget_get_state_flags (GTK_WIDGET (self->tools)) & GTK_STATE_FLAG_PRELIGHT))
    show_tools (self, FALSE);
}

static void
wake_tools (SfPodium *self)
{
  if (tools_float (self)) {
    show_tools (self, TRUE);
    self->tools_timeout = g_timeout_add_once (TOOLS_MS, rest_cb, self);
  }
}

/* With the pen or the spotlight in hand, the tools keep out of the way until they are reached for.
 */
static void
motion_cb (SfPodium *self, double x, double y)
{
  double reach = 1.5 * gtk_widget_get_height (GTK_WIDGET (self->tools));
  gboolean known = self->pointer.x >= 0;

  if (known && hypot (x - self->pointer.x, y - self->pointer.y) < JOLT)
    return;
  self->pointer = (SfPoint){ x, y };
  if (known && (!sf_marker_is_in_hand (self->marker) ||
                y > gtk_widget_get_height (GTK_WIDGET (self->overlay)) - reach))
    wake_tools (self);
}

static gboolean
tick_cb (gpointer data)
{
  SfPodium *self = data;
  int seconds = (int) ((g_get_monotonic_time () - self->start_time) / G_USEC_PER_SEC);
  g_autofree char *text = g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);

  gtk_label_set_text (self->timer, text);
  return G_SOURCE_CONTINUE;
}

static void
restart_timer (SfPodium *self)
{
  self->start_time = g_get_monotonic_time ();
  tick_cb (self);
}

static void
show_presenter_parts (SfPodium *self)
{
  const SfSlide *slide = sf_lesson_get_slide (self->lesson);
  /* Translators: a click is one press of a presenter's remote control. */
  g_autofree char *place = g_strdup_printf (
      _ ("Slide %d of %u · click %u of %u"), sf_lesson_get_index (self->lesson) + 1,
      sf_lesson_get_n_slides (self->lesson), sf_presentation_get_click (self->presentation) + 1,
      sf_presentation_count_clicks (self->presentation));

  if (sf_presentation_is_aside (self->presentation))
    gtk_label_set_text (self->place, _ ("A question from the class"));
  else
    gtk_label_set_text (self->place, slide ? place : "");
  gtk_label_set_text (self->notes, slide ? slide->private_note : "");
  sf_slide_picture_take_scene (self->next, sf_presentation_draw_next (self->presentation));
}

static void
enable (SfPodium *self, const char *name, gboolean enabled)
{
  sf_enable_action (self->actions, name, enabled && is_staged (self));
}

/* The clicker's keys are the podium's, so the focus must never leave it. */
static void
keep_focus (SfPodium *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  if (root && is_staged (self) && gtk_widget_get_visible (GTK_WIDGET (self)) &&
      !(focus && gtk_widget_is_visible (focus) &&
        gtk_widget_is_ancestor (focus, GTK_WIDGET (self))))
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
refresh (SfPodium *self)
{
  gboolean aside = sf_presentation_is_aside (self->presentation);
  gboolean two = sf_screens_are_two (self->screens);

  enable (self, "on", sf_presentation_can_turn (self->presentation, TRUE));
  enable (self, "back", sf_presentation_can_turn (self->presentation, FALSE));
  enable (self, "reveal", sf_presentation_can_reveal (self->presentation));
  enable (self, "erase", sf_presentation_has_ink (self->presentation));
  enable (self, "return", aside);
  enable (self, "ask", TRUE);
  enable (self, "rules", TRUE);
  enable (self, "compare", TRUE);
  sf_widget_set_shown (GTK_WIDGET (self->question),
                       two || (aside && !sf_presentation_is_comparing (self->presentation)));
  if (two)
    show_presenter_parts (self);
  keep_focus (self);
}

static void
place_tools (SfPodium *self, gboolean floating)
{
  if (tools_float (self))
    gtk_overlay_remove_overlay (self->overlay, GTK_WIDGET (self->tools));
  adw_bin_set_child (self->tools_slot, floating ? NULL : GTK_WIDGET (self->tools));
  if (floating)
    gtk_overlay_add_overlay (self->overlay, GTK_WIDGET (self->tools));
  g_object_set (self->tools, "halign", floating ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL, "valign",
                GTK_ALIGN_END, NULL);
  sf_widget_set_class (self->tools, "floating", floating);
  self->pointer.x = -1;
  show_tools (self, !floating);
}

static void
arrange (SfPodium *self)
{
  gboolean presenting = sf_session_get_presenting (self->session);
  gboolean two = sf_screens_are_two (self->screens);

  g_object_set (self->marker, "pointer", FALSE, "pen", FALSE, NULL);
  sf_widget_set_class (self, "presenter", two);
  sf_widget_set_shown (self->heading, two);
  sf_widget_set_shown (self->side, two);
  sf_widget_set_shown (self->strip, two);
  sf_stage_view_set_public (self->view, !two);
  place_tools (self, presenting && !two);
  if (two && !gtk_list_view_get_model (self->slides))
    sf_slide_rows_fill (self->slides, self->lesson);

  g_clear_handle_id (&self->timer_timeout, g_source_remove);
  if (two)
    self->timer_timeout = g_timeout_add (250, tick_cb, self);
  refresh (self);
}

static void
show_editor (SfPodium *self)
{
  gboolean focused = gtk_widget_get_focus_child (GTK_WIDGET (self->editor_slot)) != NULL;
  GtkWidget *editor = g_object_new (SF_TYPE_EDITOR_VIEW, "editor",
                                    sf_session_get_current_editor (self->session), NULL);

  if (focused)
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
  adw_bin_set_child (self->editor_slot, editor);
  sf_listen (editor, "activate", gtk_widget_grab_focus, self->view);
  if (focused)
    gtk_entry_grab_focus_without_selecting (GTK_ENTRY (editor));
}

static void
show_quiz (SfPodium *self)
{
  gboolean quizzing =
      is_staged (self) && sf_quiz_get_phase (sf_session_get_quiz (self->session)) != SF_QUIZ_OFF;

  if (quizzing && !gtk_scrolled_window_get_child (self->quiz_slot))
    gtk_scrolled_window_set_child (
        self->quiz_slot, g_object_new (SF_TYPE_QUIZ_CARD, "session", self->session, NULL));
  sf_widget_set_shown (GTK_WIDGET (self->quiz_slot), quizzing);
  keep_focus (self);
}

static void
presenting_cb (SfPodium *self)
{
  restart_timer (self);
  show_quiz (self);
}

static void
turn_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sf_presentation_turn (SF_PODIUM (self)->presentation,
                        g_str_equal (g_action_get_name (G_ACTION (action)), "on"));
}

static void
reveal_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sf_presentation_reveal (SF_PODIUM (self)->presentation);
}

static void
erase_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sf_presentation_erase (SF_PODIUM (self)->presentation);
}

static void
step_aside (SfPodium *self)
{
  if (!sf_presentation_is_aside (self->presentation) ||
      sf_presentation_is_comparing (self->presentation))
    sf_presentation_step_aside (self->presentation, SF_SLIDE_POSITION);
}

static void
ask_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  step_aside (self);
  gtk_widget_grab_focus (adw_bin_get_child (SF_PODIUM (self)->editor_slot));
}

/* A popover needs its button to have a place. */
static gboolean
open_rules_cb (GtkWidget *bar, GdkFrameClock *clock, gpointer data)
{
  if (gtk_widget_get_mapped (bar) && gtk_widget_get_height (bar) == 0)
    return G_SOURCE_CONTINUE;
  if (gtk_widget_get_mapped (bar))
    sf_rules_bar_open (SF_RULES_BAR (bar));
  return G_SOURCE_REMOVE;
}

static void
rules_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  step_aside (self);
  gtk_widget_add_tick_callback (GTK_WIDGET (SF_PODIUM (self)->rules_bar), open_rules_cb, NULL,
                                NULL);
}

static void
compare_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sf_presentation_step_aside (SF_PODIUM (self)->presentation, SF_SLIDE_COMPARE);
}

static void
return_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_grab_focus (GTK_WIDGET (SF_PODIUM (self)->view));
  sf_presentation_return (SF_PODIUM (self)->presentation);
}

static void
add_actions (SfPodium *self, GtkWindow *window)
{
  static const GActionEntry entries[] = {
    { "on", turn_cb }, { "back", turn_cb },   { "reveal", reveal_cb },   { "erase", erase_cb },
    { "ask", ask_cb }, { "rules", rules_cb }, { "compare", compare_cb }, { "return", return_cb },
  };
  const struct {
    const char *name;
    gpointer object;
    const char *property;
  } toggles[] = {
    { "blank", self->presentation, "blank" },
    { "pointer", self->marker, "pointer" },
    { "pen", self->marker, "pen" },
    { "swap", self->screens, "swapped" },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  for (guint i = 0; i < G_N_ELEMENTS (toggles); i++) {
    g_autoptr (GPropertyAction) action =
        g_property_action_new (toggles[i].name, toggles[i].object, toggles[i].property);

    g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
  }
  sf_window_insert_actions (window, "stage", G_ACTION_GROUP (self->actions));
}

static void
sf_podium_dispose (GObject *object)
{
  SfPodium *self = SF_PODIUM (object);

  g_clear_handle_id (&self->tools_timeout, g_source_remove);
  g_clear_handle_id (&self->timer_timeout, g_source_remove);
  if (self->actions) {
    g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (self->actions));

    /* GTK may keep the group, whose actions hold the models. */
    for (char **name = names; *name; name++)
      g_action_map_remove_action (G_ACTION_MAP (self->actions), *name);
  }
  g_clear_object (&self->actions);
  g_clear_object (&self->tools);
  g_clear_object (&self->screens);
  g_clear_object (&self->marker);
  g_clear_object (&self->presentation);

  G_OBJECT_CLASS (sf_podium_parent_class)->dispose (object);
}

static void
sf_podium_class_init (SfPodiumClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_podium_dispose;

  g_type_ensure (SF_TYPE_SLIDE_PICTURE);
  g_type_ensure (SF_TYPE_SLOT);
  gtk_widget_class_set_template_from_resource (widget_class, SF_UI_RESOURCE ("stage/sf-podium.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfPodium, heading);
  gtk_widget_class_bind_template_child (widget_class, SfPodium, place);
  gtk_widget_class_bind_template_child (widget_class, SfPodium, timer);
  gtk_widget_class_bind_template_child (widget_class, SfPodium, overlay);
  gtk_widget_class_bind_template_child (widget_class, SfPodium, tools_slot);
  gtk_widget_class_bind_template_child (widget_class, SfPodium, quiz_slot);
  gtk_widget_class_bind_template_child (widget_class, SfPodium, question);
  gtk_widget_class_bind_template_child (widget_class, SfPodium, editor_slot);
  gtk_widget_class_bind_template_child (widget_class, SfPodium, side);
  gtk_widget_class_bind_template_child (widget_class, SfPodium, next);
  gtk_widget_class_bind_template_child (widget_class, SfPodium, notes);
  gtk_widget_class_bind_template_child (widget_class, SfPodium, strip);
  gtk_widget_class_bind_template_child (widget_class, SfPodium, slides);
  gtk_widget_class_bind_template_callback (widget_class, restart_timer);
}

static void
sf_podium_init (SfPodium *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *touch = gtk_gesture_click_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  sf_shortcuts_add (self, SF_KEYS_STAGE, GTK_PHASE_BUBBLE);
  sf_listen (motion, "motion", motion_cb, self);
  gtk_widget_add_controller (GTK_WIDGET (self->overlay), motion);
  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (touch), TRUE);
  sf_listen (touch, "released", wake_tools, self);
  gtk_widget_add_controller (GTK_WIDGET (self->overlay), GTK_EVENT_CONTROLLER (touch));
  g_signal_connect (self, "map", G_CALLBACK (keep_focus), NULL);
}

SfPodium *
sf_podium_new (GtkWindow *window, SfLessonLink *link)
{
  SfPodium *self = g_object_new (SF_TYPE_PODIUM, NULL);

  self->lesson = sf_lesson_link_get_lesson (link);
  self->session = sf_lesson_link_get_session (link);
  self->presentation = sf_presentation_new (link);
  self->marker = sf_marker_new (self->presentation);
  self->screens = sf_screens_new (window, self->presentation, self->marker);
  self->view = sf_stage_view_new (self->presentation, self->marker);
  self->tools = g_object_ref_sink (sf_stage_tools_new (self->presentation));
  self->rules_bar = g_object_new (SF_TYPE_RULES_BAR, "session", self->session, NULL);
  sf_rules_bar_set_direction (self->rules_bar, GTK_ARROW_UP);
  gtk_overlay_set_child (self->overlay, GTK_WIDGET (self->view));
  gtk_box_append (self->question,
                  g_object_new (SF_TYPE_REMARK_BAR, "session", self->session, NULL));
  gtk_box_append (self->question, GTK_WIDGET (self->rules_bar));
  add_actions (self, window);

  sf_listen (self->presentation, "changed", refresh, self);
  sf_listen (self->screens, "changed", arrange, self);
  sf_listen (self->session, "notify::game", show_editor, self);
  sf_listen (self->session, "notify::presenting", presenting_cb, self);
  sf_listen (sf_session_get_quiz (self->session), "changed", show_quiz, self);
  show_editor (self);
  presenting_cb (self);
  arrange (self);
  return self;
}
