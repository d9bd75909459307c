#include "ui/shell/sf-rules-popover.h"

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
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (SfRulesPopover, sf_rules_popover, GTK_TYPE_POPOVER)

static GtkWidget *
get_nth_child (GtkWidget *box, guint index)
{
  GtkWidget *child = gtk_widget_get_first_child (box);

  while (index-- > 0)
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static guint
get_index (GtkWidget *child)
{
  guint index = 0;

  while ((child = gtk_widget_get_prev_sibling (child)))
    index++;
  return index;
}

/* `typed_in` is the field to leave as the user has it, or NULL. */
static void
show_rules (SfRulesPopover *self, GtkWidget *typed_in)
{
  const SfRules *rules = sf_session_get_rules (self->session, self->game);
  const SfPreset *current = sf_rules_find_preset (rules);
  g_autofree char *sentence = self->game->describe_rules (rules, SF_WORDS_FULL);

  self->updating = TRUE;
  for (guint i = 0; self->game->presets[i].name; i++)
    gtk_check_button_set_active (GTK_CHECK_BUTTON (get_nth_child (self->presets, i)),
                                 current == &self->game->presets[i]);

  for (guint i = 0; i < self->game->n_rules; i++) {
    GtkWidget *control = self->controls[i];
    const SfRuleValue *value = &rules->values[i];

    gtk_widget_remove_css_class (control, "error");
    if (GTK_IS_SWITCH (control))
      gtk_switch_set_active (GTK_SWITCH (control), value->choice > 0);
    else if (GTK_IS_BOX (control))
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (get_nth_child (control, value->choice)),
                                    TRUE);
    else if (control != typed_in)
      gtk_editable_set_text (GTK_EDITABLE (control), value->text);
  }
  self->updating = FALSE;

  gtk_label_set_text (self->sentence, sentence);
  gtk_widget_remove_css_class (GTK_WIDGET (self->sentence), "error");
}

static void
change_rule (SfRulesPopover *self, GtkWidget *control, const char *text, guint choice)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SfRules) rules = NULL;
  const SfRuleSpec *spec = self->game->rules;

  if (self->updating)
    return;

  while (self->controls[spec - self->game->rules] != control)
    spec++;
  rules = sf_rules_with (sf_session_get_rules (self->session, self->game), spec->id,
                         text ? text : spec->choices[choice].id, &error);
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
  change_rule (self, entry, gtk_editable_get_text (GTK_EDITABLE (entry)), 0);
}

static void
switched_cb (SfRulesPopover *self, GParamSpec *pspec, GtkWidget *toggle)
{
  change_rule (self, toggle, gtk_switch_get_active (GTK_SWITCH (toggle)) ? "true" : "false", 0);
}

static void
choice_toggled_cb (SfRulesPopover *self, GtkWidget *button)
{
  if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
    change_rule (self, gtk_widget_get_parent (button), NULL, get_index (button));
}

static void
preset_toggled_cb (SfRulesPopover *self, GtkWidget *button)
{
  if (!self->updating && gtk_check_button_get_active (GTK_CHECK_BUTTON (button))) {
    g_autoptr (SfRules) rules = sf_rules_new (self->game, &self->game->presets[get_index (button)]);

    sf_session_set_rules (self->session, rules);
    show_rules (self, NULL);
  }
}

static GtkWidget *
make_control (SfRulesPopover *self, const SfRuleSpec *spec)
{
  GtkWidget *control;

  if (spec->kind == SF_RULE_COUNTS) {
    control = g_object_new (GTK_TYPE_ENTRY, "width-chars", 10, NULL);
    sf_limit_text (control, SF_MAX_TEXT_BYTES);
    sf_listen (control, "changed", typed_cb, self);
  } else if (spec->kind == SF_RULE_FLAG) {
    control = g_object_new (GTK_TYPE_SWITCH, "halign", GTK_ALIGN_END, NULL);
    sf_listen (control, "notify::active", switched_cb, self);
  } else {
    control = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
    gtk_widget_add_css_class (control, "linked");
    for (const SfRuleChoice *choice = spec->choices; choice->id; choice++) {
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (choice->label), "group",
                                        gtk_widget_get_first_child (control), NULL);

      sf_listen (button, "toggled", choice_toggled_cb, self);
      gtk_box_append (GTK_BOX (control), button);
    }
  }
  sf_widget_set_accessible_name (control, _ (spec->label));
  gtk_widget_set_tooltip_text (control, _ (spec->help));
  return control;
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
}

static void
sf_rules_popover_init (SfRulesPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sf_rules_popover_new (SfSession *session)
{
  SfRulesPopover *self = g_object_new (SF_TYPE_RULES_POPOVER, NULL);

  self->session = session;
  self->game = sf_session_get_game (session);

  for (const SfPreset *preset = self->game->presets; preset->name; preset++) {
    GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (preset->name), "group",
                                      gtk_widget_get_first_child (self->presets), NULL);

    sf_listen (button, "toggled", preset_toggled_cb, self);
    gtk_box_append (GTK_BOX (self->presets), button);
  }
  for (guint i = 0; i < self->game->n_rules; i++) {
    self->controls[i] = make_control (self, &self->game->rules[i]);
    gtk_grid_attach (self->form,
                     g_object_new (GTK_TYPE_LABEL, "label", _ (self->game->rules[i].label),
                                   "xalign", 0.0, "hexpand", TRUE, NULL),
                     0, (int) i, 1, 1);
    gtk_grid_attach (self->form, self->controls[i], 1, (int) i, 1, 1);
  }
  show_rules (self, NULL);
  return GTK_WIDGET (self);
}
