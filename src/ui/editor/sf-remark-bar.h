#pragma once

/* What the reader has to say about the last edit, with the other ways to read it. Property:
 * "session". */

#include <adwaita.h>

#define SF_TYPE_REMARK_BAR (sf_remark_bar_get_type ())
G_DECLARE_FINAL_TYPE (SfRemarkBar, sf_remark_bar, SF, REMARK_BAR, AdwBin)
