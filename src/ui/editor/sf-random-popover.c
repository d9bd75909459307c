#include "ui/editor/sf-random-popover.h"

#include "ui/shell/sf-toasts.h"
#include "ui/widgets/sf-number-prompt.h"
#include "ui/widgets/sf-text-limit.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

#define SEEDS 1000000
#define MAX_LENGTH 20000000
#define MAX_VALUE 1000000000

struct _SfRandomPopover {
  GtkPopover parent_instance;

  SfSession *session;
  const SfGame *game;
  GtkSpinButton *length;
  GtkWidget *range;
  GtkSpinButton *low;
  GtkSpinButton *high;
  GtkEntry *seed;
  GtkWidget *filter_box;
  GtkCheckButton *filters[SF_N_FILTERS];
};

G_DEFINE_FINAL_TYPE (SfRandomPopover, sf_random_popover, GTK_TYPE_POPOVER)

void
sf_random_popover_open (SfRandomPopover *self)
{
  g_return_if_fail (SF_IS_RANDOM_POPOVER (self));

  if (gtk_widget_get_mapped (gtk_widget_get_parent (GTK_WIDGET (self))))
    gtk_popover_popup (GTK_POPOVER (self));
}

void
sf_random_popover_roll (SfRandomPopover *self)
{
  SfRandomOptions options = { (gsize) sf_spin_button_read (self->length),
                              sf_spin_button_read (self->low), sf_spin_button_read (self->high) };
  const char *typed = gtk_editable_get_text (GTK_EDITABLE (self->seed));
  g_autoptr (GError) error = NULL;
  g_autofree char *used = NULL;
  gint64 seed = g_random_int_range (1, SEEDS);

  if (*typed && !sf_parse_typed_number (typed, 0, G_MAXINT64, &seed, &error)) {
    sf_toast (self, error->message);
    sf_random_popover_open (self);
    if (gtk_widget_get_visible (GTK_WIDGET (self)))
      gtk_widget_grab_focus (GTK_WIDGET (self->seed));
    return;
  }

  for (SfPositionFilter filter = 0; filter < SF_N_FILTERS; filter++) {
    if (self->filters[filter] && gtk_check_button_get_active (self->filters[filter]))
      options.filter = filter;
  }
  /* Translators: the seed that was used last. */
  used = g_strdup_printf (_ ("any; last: %ld"), (long) seed);
  gtk_entry_set_placeholder_text (self->seed, used);
  sf_editor_randomize (sf_session_get_editor (self->session, self->game),
                       sf_session_get_rules (self->session, self->game), &options, (guint64) seed);
}

static void
sf_random_popover_class_init (SfRandomPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  sf_class_bind_session (klass, SfRandomPopover, NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SF_UI_RESOURCE ("editor/sf-random-popover.ui"));
  gtk_widget_class_bind_template_child (widget_class, SfRandomPopover, length);
  gtk_widget_class_bind_template_child (widget_class, SfRandomPopover, range);
  gtk_widget_class_bind_template_child (widget_class, SfRandomPopover, low);
  gtk_widget_class_bind_template_child (widget_class, SfRandomPopover, high);
  gtk_widget_class_bind_template_child (widget_class, SfRandomPopover, seed);
  gtk_widget_class_bind_template_child (widget_class, SfRandomPopover, filter_box);
  gtk_widget_class_bind_template_callback (widget_class, sf_random_popover_roll);
}

static void
sf_random_popover_init (SfRandomPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sf_spin_button_set_up (self->length, _ ("Length"), 1, MAX_LENGTH);
  sf_spin_button_set_up (self->low, _ ("Lowest value"), -MAX_VALUE, MAX_VALUE);
  sf_spin_button_set_up (self->high, _ ("Highest value"), -MAX_VALUE, MAX_VALUE);
  sf_limit_text (self->seed, SF_MAX_NUMBER_LENGTH);
}

SfRandomPopover *
sf_random_popover_new (SfSession *session, const SfGame *game)
{
  SfRandomPopover *self;

  g_return_val_if_fail (SF_IS_SESSION (session), NULL);

  self = g_object_new (SF_TYPE_RANDOM_POPOVER, "session", session, NULL);
  self->game = game;
  gtk_widget_set_visible (self->range, game->notation->random_range != NULL);
  gtk_spin_button_set_value (self->length, sf_random_get_defaults (game).length);
  gtk_spin_button_set_value (self->low, sf_random_get_defaults (game).low);
  gtk_spin_button_set_value (self->high, sf_random_get_defaults (game).high);
  for (SfPositionFilter filter = 0; filter < SF_N_FILTERS; filter++) {
    if (!sf_position_filter_applies (filter, game))
      continue;
    self->filters[filter] =
        g_object_new (GTK_TYPE_CHECK_BUTTON, "label", sf_position_filter_get_label (filter),
                      "group", self->filters[0], "active", filter == SF_FILTER_ANY, NULL);
    gtk_box_append (GTK_BOX (self->filter_box), GTK_WIDGET (self->filters[filter]));
  }
  return self;
}
