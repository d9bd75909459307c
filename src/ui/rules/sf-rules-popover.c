#include "ui/rules/sf-rules-popover.h"

#include "session/sf-session.h"
#include "ui/rules/sf-catalog-list.h"
#include "ui/rules/sf-rules-form.h"
#include "ui/widgets/sf-widgets.h"

/* In heights of the button that opens it, which grows with the text. */
#define MAX_HEIGHT 20
#define ROOM_AROUND 4

struct _SfRulesPopover {
  GtkPopover parent_instance;

  SfSession *session;
};

G_DEFINE_FINAL_TYPE (SfRulesPopover, sf_rules_popover, GTK_TYPE_POPOVER)

/* The form is for one game. */
static void
follow_session (SfRulesPopover *self)
{
  sf_listen (self->session, "notify::game", gtk_popover_popdown, self);
}

/* It takes the height that the window has room for, and keeps it while the list is searched. */
static void
sf_rules_popover_show (GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  int unit = gtk_widget_get_height (gtk_widget_get_parent (widget));
  int room = gtk_widget_get_height (window) - ROOM_AROUND * unit;
  graphene_rect_t button;

  if (gtk_popover_get_position (GTK_POPOVER (widget)) == GTK_POS_TOP &&
      gtk_widget_compute_bounds (gtk_widget_get_parent (widget), window, &button))
    room = (int) button.origin.y - unit;
  gtk_widget_set_size_request (gtk_popover_get_child (GTK_POPOVER (widget)), -1,
                               CLAMP (room, 0, MAX_HEIGHT * unit));

  GTK_WIDGET_CLASS (sf_rules_popover_parent_class)->show (widget);
}

static void
sf_rules_popover_class_init (SfRulesPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->show = sf_rules_popover_show;

  g_type_ensure (SF_TYPE_CATALOG_LIST);
  g_type_ensure (SF_TYPE_RULES_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("rules/sf-rules-popover.ui"));
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
  sf_class_bind_session (klass, SfRulesPopover, follow_session);
}

static void
sf_rules_popover_init (SfRulesPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
