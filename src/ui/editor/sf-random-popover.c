#include "ui/editor/sf-random-popover.h"

#include "ui/shell/sf-toasts.h"
#include "ui/widgets/sf-number-prompt.h"
#include "ui/widgets/sf-session-property.h"
#include "ui/widgets/sf-text-limit.h"
#include "ui/widgets/sf-widgets.h"

#include <glib/gi18n.h>

#define SEEDS 1000000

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

enum {
  PROP_GAME = 1,
};

static gint64
read_spin (GtkSpinButton *spin)
{
  gtk_spin_button_update (spin);
  return gtk_spin_button_get_value_as_int (spin);
}

/* The popover is closed when the Random button or its key rolls, and hidden while presenting. */
static void
point_at_seed (SfRandomPopover *self)
{
  GtkWidget *button = gtk_widget_get_parent (GTK_WIDGET (self));

  if (gtk_widget_get_mapped (button)) {
    gtk_menu_button_popup (GTK_MENU_BUTTON (button));
    gtk_widget_grab_focus (GTK_WIDGET (self->seed));
  }
}

void
sf_random_popover_roll (SfRandomPopover *self)
{
  SfRandomOptions options = { (gsize) read_spin (self->length), read_spin (self->low),
                              read_spin (self->high) };
  const char *typed = gtk_editable_get_text (GTK_EDITABLE (self->seed));
  g_autoptr (GError) error = NULL;
  g_autofree char *used = NULL;
  gint64 seed = g_random_int_range (1, SEEDS);

  if (*typed && !sf_parse_typed_number (typed, 0, G_MAXINT64, &seed, &error)) {
    sf_toast (self, error->message);
    point_at_seed (self);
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
sf_random_popover_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_GAME)
    SF_RANDOM_POPOVER (object)->game = g_value_get_pointer (value);
  else
    sf_session_property_set (object, id, value, pspec);
}

static void
sf_random_popover_constructed (GObject *object)
{
  SfRandomPopover *self = SF_RANDOM_POPOVER (object);
  const SfGame *game = self->game;

  G_OBJECT_CLASS (sf_random_popover_parent_class)->constructed (object);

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
}

static void
sf_random_popover_class_init (SfRandomPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = sf_random_popover_set_property;
  object_class->constructed = sf_random_popover_constructed;

  sf_class_bind_session (klass, SfRandomPopover, NULL);
  g_object_class_install_property (
      object_class, PROP_GAME,
      g_param_spec_pointer ("game", NULL, NULL,
                            G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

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
  sf_limit_text (self->length, SF_MAX_NUMBER_LENGTH);
  sf_limit_text (self->low, SF_MAX_NUMBER_LENGTH);
  sf_limit_text (self->high, SF_MAX_NUMBER_LENGTH);
  sf_limit_text (self->seed, SF_MAX_NUMBER_LENGTH);
}

SfRandomPopover *
sf_random_popover_new (SfSession *session, const SfGame *game)
{
  g_return_val_if_fail (SF_IS_SESSION (session), NULL);

  return g_object_new (SF_TYPE_RANDOM_POPOVER, "session", session, "game", game, NULL);
}
