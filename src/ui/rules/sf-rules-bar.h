#pragma once

/* The rules in a sentence, beside the button that names and changes them. Property: "session". */

#include <gtk/gtk.h>

#define SF_TYPE_RULES_BAR (sf_rules_bar_get_type ())
G_DECLARE_FINAL_TYPE (SfRulesBar, sf_rules_bar, SF, RULES_BAR, GtkBox)

void sf_rules_bar_open (SfRulesBar *self);
/* Where its popover opens. */
void sf_rules_bar_set_direction (SfRulesBar *self, GtkArrowType direction);
