#pragma once

/* A card with a title, a row of tools and a button that lets it fill the window. Subclasses add
 * their content as children of the box. Properties: "title" and "tools". */

#include "ui/canvas/sf-canvas.h"

#define SF_TYPE_PANE (sf_pane_get_type ())
G_DECLARE_DERIVABLE_TYPE (SfPane, sf_pane, SF, PANE, GtkBox)

struct _SfPaneClass {
  GtkBoxClass parent_class;
};

/* Its button then asks "workspace.enlarge" for this name. */
void sf_pane_set_id (SfPane *self, const char *id);
/* Gives it the actions "pane.fit", "pane.zoom-in" and "pane.zoom-out". */
void sf_pane_set_canvas (SfPane *self, SfCanvas *canvas);
