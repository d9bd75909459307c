#pragma once

/* A program's own calls or cells beside the right values, and how the last one comes about. */

#include <gtk/gtk.h>

#define SF_TYPE_SUBPROBLEM_CARD (sf_subproblem_card_get_type ())
G_DECLARE_FINAL_TYPE (SfSubproblemCard, sf_subproblem_card, SF, SUBPROBLEM_CARD, GtkBox)

/* `subproblems` holds SfSubproblem, and without any the card hides. The texts may be NULL. */
void sf_subproblem_card_show (SfSubproblemCard *self, GArray *subproblems, const char *subtitle,
                              const char *formula, const char *remark);
