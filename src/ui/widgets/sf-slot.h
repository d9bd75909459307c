#pragma once

/* A bin whose width does not depend on its height.
 *
 * GtkPaned and a horizontal GtkBox ask how wide a child must be for a height. A box finds that out
 * by wrapping its labels at one width after another, which takes longer than a frame, and in
 * GTK 4.8 never succeeds if a row's buttons differ in their baselines. */

#include <adwaita.h>

#define SF_TYPE_SLOT (sf_slot_get_type ())
G_DECLARE_FINAL_TYPE (SfSlot, sf_slot, SF, SLOT, AdwBin)
