#pragma once

/* A listing with numbered lines and its keywords in colour, which keeps one line lit and in view.
 * Its property "adjustment" is that of whatever scrolls it vertically. */

#include "teach/sf-listing.h"

#include <adwaita.h>

#define SF_TYPE_LISTING_VIEW (sf_listing_view_get_type ())
G_DECLARE_FINAL_TYPE (SfListingView, sf_listing_view, SF, LISTING_VIEW, GtkBox)

/* Takes over `listing`. */
void sf_listing_view_set_listing (SfListingView *self, SfListing *listing);
const SfListing *sf_listing_view_get_listing (SfListingView *self);
/* Lights the lines of an SfSite, or none for SF_N_SITES. */
void sf_listing_view_set_site (SfListingView *self, guint site);
