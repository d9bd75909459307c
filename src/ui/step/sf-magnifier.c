#include "ui/step/sf-magnifier.h"

#include <math.h>

#define LEAST_SCALE 0.6
/* What is still too tall at this scale must scroll, so that its text stays large. */
#define LEAST_SCALE_FOR_HEIGHT 0.95
#define LARGEST_SCALE 3.0

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, natural, NULL,
                      NULL);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  GtkRequisition least;
  GtkRequisition natural;
  double scale;

  gtk_widget_get_preferred_size (child, &least, &natural);
  scale = MAX ((double) height / MAX (natural.height, 1), LEAST_SCALE_FOR_HEIGHT);
  scale = MIN (scale, (double) width / MAX (natural.width, 1));
  scale = CLAMP (scale, LEAST_SCALE, LARGEST_SCALE);

  gtk_widget_allocate (child, MAX ((int) ceil (width / scale), least.width),
                       MAX ((int) ceil (height / scale), least.height), -1,
                       gsk_transform_scale (NULL, (float) scale, (float) scale));
}

GtkLayoutManager *
sf_magnifier_new (void)
{
  return gtk_custom_layout_new (NULL, measure, allocate);
}
