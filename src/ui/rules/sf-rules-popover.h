#pragma once

/* The list of problems above the form for custom rules. It is made for one opening.
 * Property: "session". */

#include <gtk/gtk.h>

#define SF_TYPE_RULES_POPOVER (sf_rules_popover_get_type ())
G_DECLARE_FINAL_TYPE (SfRulesPopover, sf_rules_popover, SF, RULES_POPOVER, GtkPopover)
