#pragma once

/* The solver's code with its current line, over the call stack. Property: "session". */

#include "ui/widgets/sf-pane.h"

#define SF_TYPE_CODE_PANE (sf_code_pane_get_type ())
G_DECLARE_FINAL_TYPE (SfCodePane, sf_code_pane, SF, CODE_PANE, SfPane)
