#pragma once

/* The table with its tools, over the explanation of the selected cell. Property: "session". */

#include "ui/widgets/sf-pane.h"

#define SF_TYPE_TABLE_PANE (sf_table_pane_get_type ())
G_DECLARE_FINAL_TYPE (SfTablePane, sf_table_pane, SF, TABLE_PANE, SfPane)
