#pragma once

/* Holds a table that a student's program printed against the solved one. Property: "session". */

#include <adwaita.h>

#define SF_TYPE_CHECK_DIALOG (sf_check_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SfCheckDialog, sf_check_dialog, SF, CHECK_DIALOG, AdwWindow)
