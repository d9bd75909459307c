#pragma once

/* A lesson as a PDF for a projector. */

#include "session/sf-slide.h"

/* 16:9, with a page for each click. */
GBytes *sf_export_slides (const char *title, SfSlide *const *slides, guint n_slides,
                          SfBudget *budget, GError **error);
