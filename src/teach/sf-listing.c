#include "teach/sf-listing.h"

#include "game/sf-solver.h"

SfListing *
sf_solver_new_listing (const SfSolver *solver, const SfRules *rules)
{
  SfListing *self = g_new (SfListing, 1);

  self->lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  for (guint site = 0; site < SF_N_SITES; site++)
    self->line_of_site[site] = -1;
  solver->write_listing (rules, self);
  return self;
}

void
sf_listing_free (SfListing *self)
{
  g_ptr_array_unref (self->lines);
  g_free (self);
}

void
sf_listing_add (SfListing *self, guint sites, int depth, const char *text)
{
  for (guint site = 0; site < SF_N_SITES; site++) {
    if (sites >> site & 1)
      self->line_of_site[site] = (int) self->lines->len;
  }
  g_ptr_array_add (self->lines, g_strdup_printf ("%*s%s", 2 * depth, "", text));
}
