#include "ui/shell/sf-toolbar.h"

#include "games/sf-games.h"
#include "session/sf-session.h"
#include "ui/editor/sf-editor-view.h"
#include "ui/editor/sf-random-popover.h"
#include "ui/editor/sf-remark-bar.h"
#include "ui/shell/sf-rules-popover.h"
#include "ui/widgets/sf-widgets.h"

struct _SfToolbar {
  GtkBox parent_instance;

  SfSession *session;
  GtkStack *editors;
  GtkMenuButton *filters;
  GtkMenuButton *rules;
  GtkLabel *rules_label;
  GHashTable *random_popovers; /* by game; each is made when it is first needed */
};

G_DEFINE_FINAL_TYPE (SfToolbar, sf_toolbar, GTK_TYPE_BOX)

static void
show_problem (SfToolbar *self)
{
  const SfRules *rules = sf_session_get_problem (self->session).rules;
  g_autofree char *brief = sf_rules_describe (rules, SF_WORDS_BRIEF);
  g_autofree char *full = sf_rules_describe (rules, SF_WORDS_FULL);
  GtkWidget *typed_in = gtk_widget_get_focus_child (GTK_WIDGET (self->editors));

  gtk_stack_set_visible_child_name (self->editors, rules->game->id);
  if (typed_in && typed_in != gtk_stack_get_visible_child (self->editors))
    sf_toolbar_focus_editor (self);
  gtk_label_set_text (self->rules_label, brief);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->rules), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  full, -1);
}

static void
create_rules_cb (GtkMenuButton *button, gpointer self)
{
  gtk_menu_button_set_popover (
      button, g_object_new (SF_TYPE_RULES_POPOVER, "session", SF_TOOLBAR (self)->session, NULL));
}

static void
create_filters_cb (GtkMenuButton *button, gpointer data)
{
  SfToolbar *self = data;
  const SfGame *game = sf_session_get_game (self->session);
  GtkWidget *popover = g_hash_table_lookup (self->random_popovers, game);

  if (!popover) {
    popover = GTK_WIDGET (g_object_ref_sink (sf_random_popover_new (self->session, game)));
    g_hash_table_insert (self->random_popovers, (gpointer) game, popover);
  }
  if (popover != GTK_WIDGET (gtk_menu_button_get_popover (button)))
    gtk_menu_button_set_popover (button, popover);
}

void
sf_toolbar_roll (SfToolbar *self)
{
  g_return_if_fail (SF_IS_TOOLBAR (self));

  create_filters_cb (self->filters, self);
  sf_random_popover_roll (SF_RANDOM_POPOVER (gtk_menu_button_get_popover (self->filters)));
}

void
sf_toolbar_focus_editor (SfToolbar *self)
{
  g_return_if_fail (SF_IS_TOOLBAR (self));

  gtk_widget_grab_focus (gtk_stack_get_visible_child (self->editors));
}

static void
sf_toolbar_dispose (GObject *object)
{
  g_clear_pointer (&SF_TOOLBAR (object)->random_popovers, g_hash_table_unref);

  G_OBJECT_CLASS (sf_toolbar_parent_class)->dispose (object);
}

static void
follow_session (SfToolbar *self)
{
  for (const SfGame *const *game = sf_games; *game; game++)
    gtk_stack_add_named (self->editors,
                         g_object_new (SF_TYPE_EDITOR_VIEW, "editor",
                                       sf_session_get_editor (self->session, *game), NULL),
                         (*game)->id);
  gtk_box_append (GTK_BOX (self),
                  g_object_new (SF_TYPE_REMARK_BAR, "session", self->session, NULL));
  gtk_menu_button_set_create_popup_func (self->rules, create_rules_cb, self, NULL);
  gtk_menu_button_set_create_popup_func (self->filters, create_filters_cb, self, NULL);
  sf_listen (self->session, "problem-changed", show_problem, self);
  show_problem (self);
}

static void
sf_toolbar_class_init (SfToolbarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sf_toolbar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("shell/sf-toolbar.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfToolbar, editors);
  gtk_widget_class_bind_template_child (widget_class, SfToolbar, filters);
  gtk_widget_class_bind_template_child (widget_class, SfToolbar, rules);
  gtk_widget_class_bind_template_child (widget_class, SfToolbar, rules_label);
  sf_class_bind_session (klass, SfToolbar, follow_session);
}

static void
sf_toolbar_init (SfToolbar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->random_popovers = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}
