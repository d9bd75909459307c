#include "ui/rules/sf-rules-form.h"

#include "session/sf-session.h"
#include "ui/widgets/sf-text-limit.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

struct _SfRulesForm {
  GtkBox parent_instance;

  SfSession *session;
  const SfGame *game;
  GtkGrid *grid;
  GtkLabel *explanation;
  GtkWidget *fields[SF_MAX_RULES]; /* NULL for a rule that is not typed */
  GActionMap *actions;             /* one for each rule, with its value as the state */
};

G_DEFINE_FINAL_TYPE (SfRulesForm, sf_rules_form, GTK_TYPE_BOX)

static void typed_cb (SfRulesForm *self, GtkWidget *field);

static const SfRuleSpec *
get_rule (gpointer object)
{
  return g_object_get_data (object, "rule");
}

static void
explain (SfRulesForm *self, const char *text, gboolean wrong)
{
  gtk_label_set_text (self->explanation, text ? text : "");
  sf_widget_set_class (self->explanation, "error", wrong);
}

static char *
explain_rule (SfRulesForm *self, guint rule)
{
  const SfWording *wording = self->game->wording;
  const SfRules *rules = sf_session_get_rules (self->session, self->game);
  const SfRuleSpec *spec = &self->game->rules[rule];
  char *text = wording->explain_rule ? wording->explain_rule (rules, rule) : NULL;

  if (!text && spec->kind == SF_RULE_COUNTS && rules->values[rule].choice > 0)
    return g_strdup (_ (spec->choices[rules->values[rule].choice - 1].label));
  return text;
}

/* Where the game has nothing to say about the value, the rule's help shows what can be typed. */
static void
show_meaning (SfRulesForm *self, const SfRuleSpec *spec, const char *preface)
{
  g_autofree char *meaning = explain_rule (self, spec - self->game->rules);
  const char *text = meaning ? meaning : _ (spec->help);
  g_autofree char *whole = preface ? g_strjoin ("\n", preface, text, NULL) : NULL;

  explain (self, whole ? whole : text, FALSE);
}

/* A rule that is free text, such as an octal code, states the moves in place of the counts. */
static gboolean
is_replaced_by (const SfRules *rules, const SfRuleSpec *spec, guint other)
{
  return spec->kind == SF_RULE_COUNTS && rules->game->rules[other].kind == SF_RULE_TEXT &&
         *rules->values[other].text;
}

static const char *
get_shown_text (const SfRules *rules, guint rule)
{
  for (guint other = 0; other < rules->game->n_rules; other++) {
    if (is_replaced_by (rules, &rules->game->rules[rule], other))
      return "";
  }
  return rules->values[rule].text;
}

/* `typed_in` is the field to leave as the user has it, or NULL. */
static void
show_rules (SfRulesForm *self, GtkWidget *typed_in)
{
  const SfRules *rules = sf_session_get_rules (self->session, self->game);

  for (guint i = 0; i < self->game->n_rules; i++) {
    const SfRuleSpec *spec = &self->game->rules[i];
    GtkWidget *field = self->fields[i];

    g_simple_action_set_state (
        G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, spec->id)),
        spec->kind == SF_RULE_FLAG ? g_variant_new_boolean (rules->values[i].choice > 0)
                                   : g_variant_new_string (get_shown_text (rules, i)));
    if (field)
      gtk_widget_remove_css_class (field, "error");
    if (field && field != typed_in) {
      g_signal_handlers_block_by_func (field, typed_cb, self);
      gtk_editable_set_text (GTK_EDITABLE (field), get_shown_text (rules, i));
      g_signal_handlers_unblock_by_func (field, typed_cb, self);
    }
  }
}

/* The rule that was just chosen stands. Any other that does not go with it is set back to its
 * default, which `notice` then says. */
static SfRules *
insist (const SfRules *old, const SfRuleSpec *spec, const char *text, char **notice, GError **error)
{
  const SfGame *game = old->game;
  g_autoptr (SfRules) defaults = sf_rules_new (game, NULL);
  SfRules *rules = sf_rules_with (defaults, spec->id, text, error);

  for (guint i = 0; rules && i < game->n_rules; i++) {
    const SfRuleSpec *other = &game->rules[i];
    SfRules *both = NULL;

    if (other == spec)
      continue;
    if (!is_replaced_by (old, spec, i))
      both = sf_rules_with (rules, other->id, old->values[i].text, NULL);
    if (both) {
      sf_rules_unref (rules);
      rules = both;
    } else {
      g_free (*notice);
      /* Translators: each %s is the label of a rule, such as "Take from". */
      *notice = g_strdup_printf (_ ("“%s” was reset, as it does not go with this value of “%s”."),
                                 _ (other->label), _ (spec->label));
    }
  }
  return rules;
}

static void
change_rule (SfRulesForm *self, const SfRuleSpec *spec, const char *text, GtkWidget *typed_in)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *notice = NULL;
  g_autoptr (SfRules) rules =
      insist (sf_session_get_rules (self->session, self->game), spec, text, &notice, &error);

  if (rules) {
    sf_session_set_rules (self->session, rules);
    show_rules (self, typed_in);
    show_meaning (self, spec, notice);
  } else if (*text) {
    explain (self, error->message, TRUE);
    if (typed_in)
      gtk_widget_add_css_class (typed_in, "error");
  } else {
    explain (self, _ (spec->help), FALSE);
  }
}

static void
typed_cb (SfRulesForm *self, GtkWidget *field)
{
  change_rule (self, get_rule (field), gtk_editable_get_text (GTK_EDITABLE (field)), field);
}

static void
field_entered_cb (SfRulesForm *self, GtkEventController *focus)
{
  GtkWidget *field = gtk_event_controller_get_widget (focus);

  if (!gtk_widget_has_css_class (field, "error"))
    show_meaning (self, get_rule (field), NULL);
}

static void
chosen_cb (SfRulesForm *self, GVariant *value, GAction *action)
{
  const SfRuleSpec *spec = get_rule (action);

  if (spec->kind == SF_RULE_FLAG)
    change_rule (self, spec, g_variant_get_boolean (value) ? "true" : "false", NULL);
  else
    change_rule (self, spec, g_variant_get_string (value, NULL), NULL);
}

static void
add_action (SfRulesForm *self, const SfRuleSpec *spec)
{
  g_autoptr (GSimpleAction) action =
      spec->kind == SF_RULE_FLAG
          ? g_simple_action_new_stateful (spec->id, NULL, g_variant_new_boolean (FALSE))
          : g_simple_action_new_stateful (spec->id, G_VARIANT_TYPE_STRING,
                                          g_variant_new_string (""));

  g_object_set_data (G_OBJECT (action), "rule", (gpointer) spec);
  sf_listen (action, "change-state", chosen_cb, self);
  g_action_map_add_action (self->actions, G_ACTION (action));
}

static GtkWidget *
new_field (SfRulesForm *self, const SfRuleSpec *spec)
{
  GtkWidget *field =
      g_object_new (GTK_TYPE_ENTRY, "width-chars", 7, "max-width-chars", 7, "hexpand", TRUE, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  sf_limit_text (field, SF_MAX_TEXT_BYTES);
  sf_widget_set_accessible_name (field, _ (spec->label));
  g_object_set_data (G_OBJECT (field), "rule", (gpointer) spec);
  sf_listen (field, "changed", typed_cb, self);
  sf_listen (focus, "enter", field_entered_cb, self);
  gtk_widget_add_controller (field, focus);
  return field;
}

/* The button for a word shows it as it is typed. */
static void
add_choice (GtkBox *box, const char *action, const SfRuleChoice *choice, gboolean typed)
{
  gtk_box_append (
      box, g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", typed ? choice->id : _ (choice->label),
                         "tooltip-text", typed ? _ (choice->label) : NULL, "action-target",
                         g_variant_new_string (choice->id), "action-name", action, NULL));
}

/* A field, if the rule is typed, and a button for each word that it takes. */
static GtkWidget *
new_control (SfRulesForm *self, guint rule)
{
  const SfRuleSpec *spec = &self->game->rules[rule];
  g_autofree char *action = g_strconcat ("rules.", spec->id, NULL);
  GtkBox *box;

  if (spec->kind == SF_RULE_FLAG) {
    GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "halign", GTK_ALIGN_END, "valign",
                                      GTK_ALIGN_CENTER, "action-name", action, NULL);

    sf_widget_set_accessible_name (toggle, _ (spec->label));
    return toggle;
  }

  box = g_object_new (GTK_TYPE_BOX, "homogeneous", spec->kind == SF_RULE_CHOICE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (box), "linked");
  if (spec->kind == SF_RULE_CHOICE)
    sf_widget_set_accessible_name (box, _ (spec->label));
  else
    gtk_box_append (box, self->fields[rule] = new_field (self, spec));
  if (spec->kind == SF_RULE_COUNTS && spec->max_count == SF_COUNT_ANY)
    add_choice (box, action, &(SfRuleChoice){ "any", N_ ("Any number") }, TRUE);
  for (const SfRuleChoice *choice = spec->choices; choice && choice->id; choice++)
    add_choice (box, action, choice, spec->kind != SF_RULE_CHOICE);
  return GTK_WIDGET (box);
}

static void
follow_session (SfRulesForm *self)
{
  self->game = sf_session_get_game (self->session);

  for (guint i = 0; i < self->game->n_rules; i++) {
    const SfRuleSpec *spec = &self->game->rules[i];
    GtkWidget *control;

    add_action (self, spec);
    control = new_control (self, i);
    gtk_widget_set_tooltip_text (control, _ (spec->help));
    gtk_widget_set_hexpand (control, TRUE);
    gtk_grid_attach (self->grid,
                     g_object_new (GTK_TYPE_LABEL, "label", _ (spec->label), "xalign", 0.0, NULL),
                     0, (int) i, 1, 1);
    gtk_grid_attach (self->grid, control, 1, (int) i, 1, 1);
  }
  show_rules (self, NULL);

  show_meaning (self, self->game->rules, NULL);
  for (guint i = 1; i < self->game->n_rules; i++) {
    g_autofree char *meaning = explain_rule (self, i);

    if (meaning)
      explain (self, meaning, FALSE);
  }
}

static void
sf_rules_form_class_init (SfRulesFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("rules/sf-rules-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfRulesForm, grid);
  gtk_widget_class_bind_template_child (widget_class, SfRulesForm, explanation);
  sf_class_bind_session (klass, SfRulesForm, follow_session);
}

static void
sf_rules_form_init (SfRulesForm *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "rules", G_ACTION_GROUP (actions));
  self->actions = G_ACTION_MAP (actions);
}
