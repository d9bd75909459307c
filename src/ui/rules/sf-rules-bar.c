#include "ui/rules/sf-rules-bar.h"

#include "session/sf-session.h"
#include "ui/rules/sf-rules-popover.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfRulesBar {
  GtkBox parent_instance;

  SfSession *session;
  GtkMenuButton *button;
  GtkLabel *name;
  GtkLabel *sentence;
};

G_DEFINE_FINAL_TYPE (SfRulesBar, sf_rules_bar, GTK_TYPE_BOX)

static void
show_rules (SfRulesBar *self)
{
  const SfRules *rules = sf_session_get_problem (self->session).rules;
  const SfNamedProblem *named = sf_session_get_named_problem (self->session);
  const SfPreset *preset = sf_rules_find_preset (rules);
  g_autofree char *sentence = sf_rules_describe (rules, SF_WORDS_FULL);

  if (named)
    gtk_label_set_text (self->name, named->title);
  else
    gtk_label_set_text (self->name, preset ? _ (preset->name) : _ ("Custom Rules"));
  sf_label_set_whole (self->sentence, sentence);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, sentence, -1);
}

static void
create_popover_cb (GtkMenuButton *button, gpointer self)
{
  gtk_menu_button_set_popover (
      button, g_object_new (SF_TYPE_RULES_POPOVER, "session", SF_RULES_BAR (self)->session, NULL));
}

void
sf_rules_bar_open (SfRulesBar *self)
{
  g_return_if_fail (SF_IS_RULES_BAR (self));

  gtk_menu_button_popup (self->button);
}

void
sf_rules_bar_set_direction (SfRulesBar *self, GtkArrowType direction)
{
  g_return_if_fail (SF_IS_RULES_BAR (self));

  gtk_menu_button_set_direction (self->button, direction);
}

static void
follow_session (SfRulesBar *self)
{
  sf_listen (self->session, "problem-changed", show_rules, self);
  show_rules (self);
}

static void
sf_rules_bar_class_init (SfRulesBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("rules/sf-rules-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfRulesBar, button);
  gtk_widget_class_bind_template_child (widget_class, SfRulesBar, name);
  gtk_widget_class_bind_template_child (widget_class, SfRulesBar, sentence);
  sf_class_bind_session (klass, SfRulesBar, follow_session);
}

static void
sf_rules_bar_init (SfRulesBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, create_popover_cb, self, NULL);
}
