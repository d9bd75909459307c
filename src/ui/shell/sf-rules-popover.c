#include "ui/shell/sf-rules-popover.h"

#include "session/sf-session.h"
#include "ui/widgets/sf-text-limit.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfRulesPopover {
  GtkPopover parent_instance;

  SfSession *session;
  const SfGame *game;
  GtkWidget *presets;
  GtkGrid *form;
  GtkLabel *sentence;
  GtkWidget *controls[SF_MAX_RULES];
  GActionMap *actions; /* "preset", and one for each rule that is not typed */
};

G_DEFINE_FINAL_TYPE (SfRulesPopover, sf_rules_popover, GTK_TYPE_POPOVER)

static void typed_cb (SfRulesPopover *self, GtkWidget *entry);

static void
set_action (SfRulesPopover *self, const char *name, GVariant *value)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, name)),
                             value);
}

/* `typed_in` is the field to leave as the user has it, or NULL. */
static void
show_rules (SfRulesPopover *self, GtkWidget *typed_in)
{
  const SfRules *rules = sf_session_get_rules (self->session, self->game);
  const SfPreset *current = sf_rules_find_preset (rules);
  g_autofree char *sentence = sf_rules_describe (rules, SF_WORDS_FULL);

  set_action (self, "preset",
              g_variant_new_int32 (current ? (int) (current - self->game->presets) : -1));
  for (guint i = 0; i < self->game->n_rules; i++) {
    const SfRuleSpec *spec = &self->game->rules[i];
    GtkWidget *control = self->controls[i];

    gtk_widget_remove_css_class (control, "error");
    if (spec->kind == SF_RULE_FLAG) {
      set_action (self, spec->id, g_variant_new_boolean (rules->values[i].choice > 0));
    } else if (spec->kind == SF_RULE_CHOICE) {
      set_action (self, spec->id, g_variant_new_string (rules->values[i].text));
    } else if (control != typed_in) {
      g_signal_handlers_block_by_func (control, typed_cb, self);
      gtk_editable_set_text (GTK_EDITABLE (control), rules->values[i].text);
      g_signal_handlers_unblock_by_func (control, typed_cb, self);
    }
  }

  gtk_label_set_text (self->sentence, sentence);
  gtk_widget_remove_css_class (GTK_WIDGET (self->sentence), "error");
}

static void
change_rule (SfRulesPopover *self, const SfRuleSpec *spec, const char *text)
{
  GtkWidget *control = self->controls[spec - self->game->rules];
  g_autoptr (GError) error = NULL;
  g_autoptr (SfRules) rules =
      sf_rules_with (sf_session_get_rules (self->session, self->game), spec->id, text, &error);

  if (rules) {
    sf_session_set_rules (self->session, rules);
    show_rules (self, control);
  } else {
    gtk_label_set_text (self->sentence, error->message);
    gtk_widget_add_css_class (GTK_WIDGET (self->sentence), "error");
    gtk_widget_add_css_class (control, "error");
  }
}

static void
typed_cb (SfRulesPopover *self, GtkWidget *entry)
{
  change_rule (self, g_object_get_data (G_OBJECT (entry), "rule"),
               gtk_editable_get_text (GTK_EDITABLE (entry)));
}

static void
rule_chosen_cb (SfRulesPopover *self, GVariant *value, GObject *action)
{
  const SfRuleSpec *spec = g_object_get_data (action, "rule");

  if (spec->kind == SF_RULE_FLAG)
    change_rule (self, spec, g_variant_get_boolean (value) ? "true" : "false");
  else
    change_rule (self, spec, g_variant_get_string (value, NULL));
}

static void
preset_chosen_cb (SfRulesPopover *self, GVariant *index)
{
  g_autoptr (SfRules) rules =
      sf_rules_new (self->game, &self->game->presets[g_variant_get_int32 (index)]);

  sf_session_set_rules (self->session, rules);
  show_rules (self, NULL);
}

static GObject *
add_action (SfRulesPopover *self, const char *name, const GVariantType *parameter, GVariant *value)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (name, parameter, value);

  g_action_map_add_action (self->actions, G_ACTION (action));
  return G_OBJECT (action);
}

static GtkWidget *
make_control (SfRulesPopover *self, const SfRuleSpec *spec)
{
  g_autofree char *action = g_strconcat ("rules.", spec->id, NULL);
  GtkWidget *control;
  GObject *source;

  if (spec->kind == SF_RULE_COUNTS || spec->kind == SF_RULE_TEXT) {
    control = g_object_new (GTK_TYPE_ENTRY, "width-chars", 10, NULL);
    sf_limit_text (control, SF_MAX_TEXT_BYTES);
    source = G_OBJECT (control);
    sf_listen (source, "changed", typed_cb, self);
  } else if (spec->kind == SF_RULE_FLAG) {
    control = g_object_new (GTK_TYPE_SWITCH, "halign", GTK_ALIGN_END, "action-name", action, NULL);
    source = add_action (self, spec->id, NULL, g_variant_new_boolean (FALSE));
    sf_listen (source, "change-state", rule_chosen_cb, self);
  } else {
    control = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
    gtk_widget_add_css_class (control, "linked");
    for (const SfRuleChoice *choice = spec->choices; choice->id; choice++)
      gtk_box_append (GTK_BOX (control),
                      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (choice->label),
                                    "action-target", g_variant_new_string (choice->id),
                                    "action-name", action, NULL));
    source = add_action (self, spec->id, G_VARIANT_TYPE_STRING, g_variant_new_string (""));
    sf_listen (source, "change-state", rule_chosen_cb, self);
  }
  g_object_set_data (source, "rule", (gpointer) spec);
  sf_widget_set_accessible_name (control, _ (spec->label));
  gtk_widget_set_tooltip_text (control, _ (spec->help));
  return control;
}

static void
follow_session (SfRulesPopover *self)
{
  self->game = sf_session_get_game (self->session);

  sf_listen (add_action (self, "preset", G_VARIANT_TYPE_INT32, g_variant_new_int32 (-1)),
             "change-state", preset_chosen_cb, self);
  for (int i = 0; self->game->presets[i].name; i++)
    gtk_box_append (GTK_BOX (self->presets),
                    g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (self->game->presets[i].name),
                                  "group", gtk_widget_get_first_child (self->presets),
                                  "action-target", g_variant_new_int32 (i), "action-name",
                                  "rules.preset", NULL));
  for (guint i = 0; i < self->game->n_rules; i++) {
    self->controls[i] = make_control (self, &self->game->rules[i]);
    gtk_grid_attach (self->form,
                     g_object_new (GTK_TYPE_LABEL, "label", _ (self->game->rules[i].label),
                                   "xalign", 0.0, "hexpand", TRUE, NULL),
                     0, (int) i, 1, 1);
    gtk_grid_attach (self->form, self->controls[i], 1, (int) i, 1, 1);
  }
  show_rules (self, NULL);
}

static void
sf_rules_popover_class_init (SfRulesPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("shell/sf-rules-popover.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfRulesPopover, presets);
  gtk_widget_class_bind_template_child (widget_class, SfRulesPopover, form);
  gtk_widget_class_bind_template_child (widget_class, SfRulesPopover, sentence);
  sf_class_bind_session (klass, SfRulesPopover, follow_session);
}

static void
sf_rules_popover_init (SfRulesPopover *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "rules", G_ACTION_GROUP (actions));
  self->actions = G_ACTION_MAP (actions);
}
