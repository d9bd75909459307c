#include "contrast.h"

#include <math.h>

static double
linearize (guint8 channel)
{
  double level = channel / 255.0;

  return level <= 0.04045 ? level / 12.92 : pow ((level + 0.055) / 1.055, 2.4);
}

static double
get_luminance (guint32 rgb)
{
  return 0.2126 * linearize (rgb >> 16) + 0.7152 * linearize (rgb >> 8) + 0.0722 * linearize (rgb);
}

double
get_contrast (guint32 one, guint32 other)
{
  double ratio = (get_luminance (one) + 0.05) / (get_luminance (other) + 0.05);

  return MAX (ratio, 1 / ratio);
}
