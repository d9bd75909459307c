#include "ui/shell/sf-shrinker.h"

#include <math.h>

/* Neither a small window nor a sidebar squeezes the child below this width. */
#define COMFORTABLE_WIDTH 940
#define SMALLEST_SIDE 280

static void
measure (GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = SMALLEST_SIDE;
}

static int
get_minimum (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (child, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static void
allocate (GtkWidget *bin, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (bin);
  int full_width =
      MAX (MAX (width, COMFORTABLE_WIDTH), get_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1));
  int full_height = get_minimum (child, GTK_ORIENTATION_VERTICAL, full_width);
  double scale = MIN ((double) width / full_width, (double) height / MAX (full_height, 1));

  gtk_widget_allocate (child, MAX ((int) round (width / scale), full_width),
                       MAX ((int) round (height / scale), full_height), -1,
                       scale < 1 ? gsk_transform_scale (NULL, (float) scale, (float) scale) : NULL);
}

GtkLayoutManager *
sf_shrinker_new (void)
{
  return gtk_custom_layout_new (NULL, measure, allocate);
}
