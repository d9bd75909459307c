#pragma once

/* A card with a title, one line on what its numbers mean, and one menu. Subclasses add their
 * content as children of the box, and set these properties:
 *
 *   "title"     without one, the pane has no header.
 *   "subtitle"  may be NULL. It takes a second line where the pane is narrow.
 *   "menu"      a GMenuModel, set once; the pane adds Fill the Window. Items that come and go have
 *               hidden-when="action-disabled", or are added to a section of a GMenu.
 *   "tools"     a widget before the menu, set once, for a choice of what the pane shows.
 *
 * While "enlarged" is set, the pane's text is larger and the workspace shows no other pane. */

#include "ui/canvas/sf-canvas.h"

#define SF_TYPE_PANE (sf_pane_get_type ())
G_DECLARE_DERIVABLE_TYPE (SfPane, sf_pane, SF, PANE, GtkBox)

struct _SfPaneClass {
  GtkBoxClass parent_class;
};

void sf_pane_set_subtitle (SfPane *self, const char *subtitle);
gboolean sf_pane_get_enlarged (SfPane *self);
/* Lets `button` open the menu, in a pane without a header. */
void sf_pane_attach_menu (SfPane *self, GtkMenuButton *button);
/* Gives it the actions "pane.fit", "pane.zoom-in" and "pane.zoom-out". */
void sf_pane_set_canvas (SfPane *self, SfCanvas *canvas);
