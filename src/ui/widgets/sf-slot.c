#include "ui/widgets/sf-slot.h"

/* No label wraps at this width. */
#define AMPLE_WIDTH 10000

struct _SfSlot {
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (SfSlot, sf_slot, ADW_TYPE_BIN)

static GtkSizeRequestMode
sf_slot_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sf_slot_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  /* Asked for its height at any width, a grid would wrap its labels as narrowly as it can. */
  int width = for_size < 0 ? AMPLE_WIDTH : for_size;

  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation,
                      orientation == GTK_ORIENTATION_VERTICAL ? width : -1, minimum, natural, NULL,
                      NULL);
}

static void
sf_slot_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (widget), width, height, baseline, NULL);
}

static void
sf_slot_class_init (SfSlotClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = sf_slot_get_request_mode;
  widget_class->measure = sf_slot_measure;
  widget_class->size_allocate = sf_slot_size_allocate;
}

static void
sf_slot_init (SfSlot *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
