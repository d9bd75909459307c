#include "ui/step/sf-transport.h"

#include "base/sf-number.h"
#include "session/sf-session.h"
#include "ui/shell/sf-shortcuts.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfTransport {
  GtkBox parent_instance;

  SfSession *session;
  SfPlayback *playback;
  GtkWidget *controls;
  GtkRange *slider;
  GtkLabel *place;
  GtkMenuButton *speed;
  GtkToggleButton *quiz;
};

G_DEFINE_FINAL_TYPE (SfTransport, sf_transport, GTK_TYPE_BOX)

static SfPhrase
name_place (guint32 step, const char *n_steps)
{
  /* Translators: the number of a step, and how many there are. */
  return sf_phrase (C_ ("step", "%s of %s"), sf_number_grouped (step + 1).text, n_steps);
}

static void
show_step (SfTransport *self)
{
  SfTrace *trace = sf_playback_get_trace (self->playback);
  guint32 n_steps = trace ? trace->events->len : 1;
  guint32 step = trace ? sf_playback_get_step (self->playback) : 0;
  gboolean cut_off = trace && !trace->complete;
  SfPhrase all = sf_phrase ("%s%s", sf_number_grouped (n_steps).text, cut_off ? "+" : "");
  SfPhrase place = sf_phrase (_ ("step %s of %s"), sf_number_grouped (step + 1).text, all.text);

  gtk_adjustment_configure (gtk_range_get_adjustment (self->slider), step, 0, n_steps - 1, 1,
                            MAX (n_steps / 10, 1), 0);
  gtk_label_set_text (self->place, trace ? name_place (step, all.text).text : "");
  gtk_label_set_width_chars (self->place,
                             (int) g_utf8_strlen (name_place (n_steps - 1, all.text).text, -1));
  sf_widget_set_accessible_name (self->place, trace ? place.text : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->place),
                               cut_off ? _ ("The solver takes more steps than can be kept.")
                               : trace ? place.text
                                       : NULL);
}

static void
slid_cb (SfTransport *self)
{
  guint32 step = (guint32) (gtk_range_get_value (self->slider) + 0.5);

  if (sf_playback_get_trace (self->playback) && step != sf_playback_get_step (self->playback)) {
    sf_playback_set_running (self->playback, FALSE);
    sf_playback_set_step (self->playback, step);
  }
}

static void
run_toggled_cb (GtkToggleButton *button)
{
  gtk_button_set_icon_name (GTK_BUTTON (button), gtk_toggle_button_get_active (button)
                                                     ? "sf-pause-symbolic"
                                                     : "sf-play-symbolic");
}

static gboolean
sf_transport_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SF_TRANSPORT (widget)->slider));
}

static void
take_focus (GtkWidget *self)
{
  if (gtk_widget_get_mapped (self))
    gtk_widget_grab_focus (self);
}

/* The quiz holds the replay, and has the keyboard for as long. */
static void
quiz_changed_cb (SfTransport *self)
{
  gboolean off = sf_quiz_get_phase (sf_session_get_quiz (self->session)) == SF_QUIZ_OFF;

  if (off == gtk_widget_get_sensitive (self->controls))
    return;
  gtk_widget_set_sensitive (self->controls, off);
  take_focus (GTK_WIDGET (self));
}

static char *
name_speed (double speed)
{
  return g_strdup_printf ("%g×", speed);
}

static gboolean
speed_to_label (GBinding *binding, const GValue *speed, GValue *label, gpointer data)
{
  g_value_take_string (label, name_speed (g_value_get_double (speed)));
  return TRUE;
}

static void
follow_session (SfTransport *self)
{
  self->playback = sf_session_get_playback (self->session);
  sf_listen (self->playback, "changed", show_step, self);
  g_object_bind_property_full (self->playback, "speed", self->speed, "label", G_BINDING_SYNC_CREATE,
                               speed_to_label, NULL, NULL, NULL);
  g_object_bind_property (sf_session_get_quiz (self->session), "active", self->quiz, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  sf_listen (sf_session_get_quiz (self->session), "changed", quiz_changed_cb, self);
  quiz_changed_cb (self);
  show_step (self);
}

static void
sf_transport_class_init (SfTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = sf_transport_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("step/sf-transport.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfTransport, controls);
  gtk_widget_class_bind_template_child (widget_class, SfTransport, slider);
  gtk_widget_class_bind_template_child (widget_class, SfTransport, place);
  gtk_widget_class_bind_template_child (widget_class, SfTransport, speed);
  gtk_widget_class_bind_template_child (widget_class, SfTransport, quiz);
  gtk_widget_class_bind_template_callback (widget_class, slid_cb);
  gtk_widget_class_bind_template_callback (widget_class, run_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, take_focus);
  sf_class_bind_session (klass, SfTransport, follow_session);
}

static void
sf_transport_init (SfTransport *self)
{
  static const double speeds[] = { 0.5, 1, 2, 5, 25, 250, 10000 };
  g_autoptr (GMenu) menu = g_menu_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  sf_name_icon_buttons (self->controls);
  sf_shortcuts_add (self->slider, SF_KEYS_TRANSPORT, GTK_PHASE_CAPTURE);
  for (guint i = 0; i < G_N_ELEMENTS (speeds); i++) {
    g_autofree char *name = name_speed (speeds[i]);
    g_autoptr (GMenuItem) item = g_menu_item_new (name, NULL);

    g_menu_item_set_action_and_target (item, "win.speed", "d", speeds[i]);
    g_menu_append_item (menu, item);
  }
  gtk_menu_button_set_menu_model (self->speed, G_MENU_MODEL (menu));
}
