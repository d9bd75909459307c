#include "ui/sf-shrinker.h"

/* What the workspace needs in any mode. */
#define FULL_WIDTH 1000
#define SMALLEST_SCALE 0.7F

static GtkSizeRequestMode
get_request_mode (GtkWidget *bin)
{
  return gtk_widget_get_request_mode (gtk_widget_get_first_child (bin));
}

static void
measure (GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (bin), orientation, for_size, minimum, natural,
                      NULL, NULL);
}

static void
allocate (GtkWidget *bin, int width, int height, int baseline)
{
  int with_sidebar = gtk_widget_get_width (gtk_widget_get_parent (bin));
  float wanted = (float) CLAMP (with_sidebar, 1, FULL_WIDTH);
  float scale = CLAMP ((float) width / wanted, SMALLEST_SCALE, 1);

  gtk_widget_allocate (gtk_widget_get_first_child (bin), (int) ((float) width / scale),
                       (int) ((float) height / scale), -1,
                       scale < 1 ? gsk_transform_scale (NULL, scale, scale) : NULL);
}

GtkLayoutManager *
sf_shrinker_new (void)
{
  return gtk_custom_layout_new (get_request_mode, measure, allocate);
}
