#pragma once

#include <glib.h>

/* What WCAG asks of ordinary text at level AA. */
#define LEAST_CONTRAST 4.5

/* Of two colours 0xRRGGBB, from 1 to 21. */
double get_contrast (guint32 one, guint32 other);
