#pragma once

/* The named problems and presets of all games, with a field to search them by. Property: "session".
 * "done": one was chosen, or the search was given up. */

#include <gtk/gtk.h>

#define SF_TYPE_CATALOG_LIST (sf_catalog_list_get_type ())
G_DECLARE_FINAL_TYPE (SfCatalogList, sf_catalog_list, SF, CATALOG_LIST, GtkBox)
