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

static double
get_scale (int width, int height, int full_width, int full_height)
{
  return MIN ((double) width / MAX (full_width, 1), (double) height / MAX (full_height, 1));
}

static void
allocate_scaled (GtkWidget *child, int width, int height, double scale)
{
  gtk_widget_allocate (child, width, height, -1,
                       scale < 1 ? gsk_transform_scale (NULL, (float) scale, (float) scale) : NULL);
}

static void
allocate (GtkWidget *bin, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (bin);
  int full_width =
      MAX (MAX (width, COMFORTABLE_WIDTH), get_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1));
  int full_height = get_minimum (child, GTK_ORIENTATION_VERTICAL, full_width);
  double scale = get_scale (width, height, full_width, full_height);
  double old_scale =
      get_scale (width, height, gtk_widget_get_width (child), gtk_widget_get_height (child));

  full_width = MAX ((int) round (width / scale), full_width);
  full_height = MAX ((int) round (height / scale), full_height);
  /* GTK scales the old layout first, and fails if that takes an open menu off the screen. */
  if (old_scale < 0.99 * scale)
    allocate_scaled (child, full_width, full_height, old_scale);
  allocate_scaled (child, full_width, full_height, scale);
}

GtkLayoutManager *
sf_shrinker_new (void)
{
  return gtk_custom_layout_new (NULL, measure, allocate);
}
