#include "ui/shell/sf-scaler.h"

#include "ui/widgets/sf-widgets.h"

/* Each is a class in the style sheet. */
static const int percentages[] = { 80, 90, 100, 110, 125, 150, 175, 200, 250, 300 };
#define USUAL 2
/* The room that the usual size needs in comfort. */
#define USUAL_WIDTH 1400.0
#define USUAL_HEIGHT 780.0
#define LARGEST ((int) G_N_ELEMENTS (percentages) - 1)

struct _SfScaler {
  AdwBin parent_instance;

  int steps;
  int applied;
  guint pending;
};

G_DEFINE_FINAL_TYPE (SfScaler, sf_scaler, ADW_TYPE_BIN)

static int
get_base (SfScaler *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  double room = window ? MIN (gtk_widget_get_width (window) / USUAL_WIDTH,
                              gtk_widget_get_height (window) / USUAL_HEIGHT)
                       : 1;
  int base = USUAL;

  while (base < LARGEST && percentages[base + 1] <= 100 * room)
    base++;
  return base;
}

static int
get_wanted (SfScaler *self)
{
  return CLAMP (get_base (self) + self->steps, 0, LARGEST);
}

static void
apply (SfScaler *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  self->applied = get_wanted (self);
  if (window)
    sf_window_set_scale (GTK_WINDOW (window), percentages[self->applied]);
}

static void
apply_cb (gpointer data)
{
  SfScaler *self = data;

  self->pending = 0;
  apply (self);
}

void
sf_scaler_step (SfScaler *self, int by)
{
  g_return_if_fail (SF_IS_SCALER (self));

  self->steps = by == 0 ? 0 : CLAMP (get_wanted (self) + by, 0, LARGEST) - get_base (self);
  apply (self);
}

static void
sf_scaler_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SfScaler *self = SF_SCALER (widget);

  /* A new size is drawn at once, but the style cannot change in the middle of a frame. */
  if (get_wanted (self) != self->applied && !self->pending)
    self->pending = g_idle_add_once (apply_cb, self);
  GTK_WIDGET_CLASS (sf_scaler_parent_class)->snapshot (widget, snapshot);
}

static void
sf_scaler_dispose (GObject *object)
{
  g_clear_handle_id (&SF_SCALER (object)->pending, g_source_remove);

  G_OBJECT_CLASS (sf_scaler_parent_class)->dispose (object);
}

static void
sf_scaler_class_init (SfScalerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sf_scaler_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = sf_scaler_snapshot;
}

static void
sf_scaler_init (SfScaler *self)
{
  self->applied = USUAL;
}
