#pragma once

/* A control for each rule of the game that is current when it is made, and what a typed rule means.
 * Property: "session". */

#include <gtk/gtk.h>

#define SF_TYPE_RULES_FORM (sf_rules_form_get_type ())
G_DECLARE_FINAL_TYPE (SfRulesForm, sf_rules_form, SF, RULES_FORM, GtkBox)
